//! The examples in an op's declaration, as tests.

use dialect_core::func::{FuncOp, ReturnOp};
use dialect_linalg::Linalg;
use ods_ir::{
    Arity, Attr, Builder, Context, OpDef, OpState, Result, Type, TypeList, Value, ValueList, bail,
};

use crate::data::type_of;
use crate::{Evaluator, is_close, literal};

/// Builds one op on constant operands, runs it, and compares its results with [`is_close`].
///
/// `attributes` is a dictionary or empty. The rest are literals: the operands in order, and one
/// for each result. The tests that are generated from a spec's examples call this.
///
/// ```
/// use ods_ir::OpHandle;
///
/// let op = dialect_core::arith::CmpIOp::def();
/// ods_eval::check_example(op, "{predicate = 2}", &["-1 : i8", "0 : i8"], &["true"]);
/// ```
///
/// # Panics
/// If the op is invalid, cannot be run or gives other values. The message shows both.
#[track_caller]
pub fn check_example(op: &'static OpDef, attributes: &str, operands: &[&str], expected: &[&str]) {
    let mut ctx = Context::new();
    dialect_core::load(&mut ctx);
    ctx.load::<Linalg>().load_def(op.dialect);
    let pairs = match run_example(&mut ctx, op, attributes, operands, expected) {
        Ok(pairs) => pairs,
        Err(error) => panic!("the example of '{op}' does not run: {error}"),
    };
    for (position, (computed, expected)) in pairs.into_iter().enumerate() {
        assert!(
            is_close(&ctx, computed, expected),
            "result #{position} of '{op}' is not that of its example\n  computed: {}\n  expected: {}",
            literal(&ctx, computed),
            literal(&ctx, expected)
        );
    }
}

/// Each result with what is expected of it.
fn run_example(
    ctx: &mut Context,
    op: &'static OpDef,
    attributes: &str,
    operands: &[&str],
    expected: &[&str],
) -> Result<Vec<(Attr, Attr)>> {
    let attributes = ctx.parse_attr(if attributes.is_empty() { "{}" } else { attributes })?;
    let mut parse_all =
        |texts: &[&str]| texts.iter().map(|text| ctx.parse_attr(text)).collect::<Result<Vec<_>>>();
    let (operands, expected) = (parse_all(operands)?, parse_all(expected)?);
    let types_of = |literals: &[Attr]| {
        literals.iter().map(|&literal| type_of(ctx, literal)).collect::<Result<TypeList>>()
    };
    let (inputs, results) = (types_of(&operands)?, types_of(&expected)?);

    let module = ctx.parse("example", "")?;
    let mut b = Builder::at_end(ctx, module.body(ctx));
    FuncOp::define(&mut b, "example", &inputs, &results, |b, arguments| {
        let mut state = describe(b, op, attributes, arguments, &results)?;
        let values = ValueList::from_slice(b.create(&mut state)?.results(b));
        ReturnOp::build(b, &values).map(drop)
    })?;
    let outcome = Evaluator::new(ctx).run(*module, "example", &operands)?;
    Ok(outcome.results.into_iter().zip(expected).collect())
}

fn describe(
    ctx: &Context,
    op: &'static OpDef,
    attributes: Attr,
    operands: &[Value],
    results: &[Type],
) -> Result<OpState> {
    let mut state = OpState::new(op);
    // The last of several lists of operands is the outputs of a structured op.
    let groups: Vec<&[Value]> = match op.operands {
        [_, outputs] if outputs.arity == Arity::Variadic => {
            <[_; 2]>::from(operands.split_at(operands.len().saturating_sub(results.len()))).into()
        }
        [_] => vec![operands],
        _ => operands.chunks(1).collect(),
    };
    groups.into_iter().for_each(|group| _ = state.operands(group));
    results
        .chunks(if op.results.len() > 1 { 1 } else { usize::MAX })
        .for_each(|group| _ = state.results(group));
    for &(name, value) in attributes.as_dictionary(ctx).unwrap_or_default() {
        let Some(slot) = op.attr_slot(name.as_str(ctx)) else {
            bail!("there is no attribute '{}'", name.as_str(ctx))
        };
        state.attr(slot, Some(value));
    }
    Ok(state)
}
