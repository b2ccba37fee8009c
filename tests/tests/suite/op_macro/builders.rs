//! Builders, accessors, setters, hooks and families.

use dialect_core::cf::{BranchOp, CondBranchOp, SwitchOp};
use dialect_core::func::{FuncOp, ReturnOp};
use dialect_core::scf::{
    ConditionOp, ForOp, ForallOp, IfOp, IndexSwitchOp, ParallelOp, ReduceOp, ReduceReturnOp,
    WhileOp, YieldOp,
};
use ods_ir::constraint::{AnyFloat, AnyType, FloatLike, I64Attr, Index, NoneType, StrAttr};
use ods_ir::{Builder, Context, Folded, InsertionPoint, Result, Type, Value, bail, ensure};
use ods_macros::{dialect, op, op_family};

use crate::assert_mlir_agrees;

#[dialect]
struct Toy;

/// Adds two floats.
#[op(dialect = Toy, name = "add", traits(Pure, Commutative, SameOperandsAndResultType),
     format = "$lhs `,` $rhs attr-dict `:` type($sum)")]
struct AddOp {
    lhs: Operand<FloatLike>,
    rhs: Operand<FloatLike>,
    sum: OpResult<FloatLike>,
}

#[op(dialect = Toy, name = "parts")]
struct PartsOp {
    before: Vec<Operand<Index>>,
    middle: Operand<AnyFloat>,
    after: Option<Operand<Index>>,
    size: Attr<I64Attr>,
    #[op(default = "none")]
    label: Attr<StrAttr>,
    limit: Option<Attr<I64Attr>>,
    #[op(name = "isFast")]
    fast: Flag,
}

#[op(dialect = Toy, name = "twice", traits(NoTerminator), format = "$input attr-dict `:` type($input)")]
struct TwiceOp {
    input: Operand<AnyFloat>,
    #[op(blocks = 1, arguments(input), body)]
    body: Region,
}

impl TwiceOp {
    fn build_body(self, b: &mut Builder<'_>, arguments: &[Value]) -> Result {
        AddOp::build(b, arguments[0], self.input(b)).map(drop)
    }
}

ods_ir::type_constraint!(I128 = "128 bits wide", |ctx, ty| ty.bit_width(ctx) == Some(128));

#[op(dialect = Toy, name = "wide")]
struct WideOp {
    number: OpResult<I128>,
}

#[op(dialect = Toy, name = "nothing")]
struct NothingOp {
    nothing: OpResult<NoneType>,
}

struct Cost(u32);

op_family! {
    #[op(dialect = Toy, traits(Pure), verify, format = "$input attr-dict `:` type($input) `to` type($output)")]
    struct Cast<From, To> {
        input: Operand<From>,
        output: OpResult<To>,
    }

    /// Changes a float's width.
    ResizeOp<AnyFloat, AnyFloat> = "resize", tables(Cost(2));
    /// Changes anything, even into itself.
    CoerceOp<AnyType, AnyType> = "coerce", verify = |_, _| Ok(()), fold;
}

impl Cast {
    fn verify(self, ctx: &Context) -> Result {
        ensure!(self.input(ctx).ty(ctx) != self.output(ctx).ty(ctx), "changes nothing");
        Ok(())
    }
}

impl CoerceOp {
    fn fold(self, ctx: &Context) -> Option<Folded> {
        (self.input(ctx).ty(ctx) == self.output(ctx).ty(ctx))
            .then(|| Folded::Value(self.input(ctx)))
    }
}

/// Builds a function of an index, an `f32` and an `i1`, and gives its text.
fn function(body: impl FnOnce(&mut Builder<'_>, [Value; 3]) -> Result) -> String {
    let mut ctx = Context::new();
    let inputs = [Type::INDEX, Type::F32, Type::I1];
    let built = FuncOp::define(&mut Builder::new(&mut ctx), "f", &inputs, &[], |b, arguments| {
        body(b, arguments.try_into().unwrap())?;
        ReturnOp::build(b, &[]).map(drop)
    });
    let built = built.unwrap();
    built.verify(&ctx).unwrap();
    built.display(&ctx).to_string()
}

fn yielding(b: &mut Builder<'_>, values: &[Value]) -> Result {
    YieldOp::build(b, values).map(drop)
}

#[test]
fn results_are_inferred_and_invalid_ops_are_not_left_behind() {
    let text = function(|b, [index, x, _]| {
        let sum = AddOp::build(b, x, x)?;
        assert_eq!((sum.lhs(b), sum.sum(b).ty(b)), (x, Type::F32));
        assert_eq!(sum.def(b).summary, "Adds two floats.");
        let error = AddOp::build(b, x, index).unwrap_err();
        assert!(
            error.message().starts_with("'toy.add' op operand 'rhs' must be a float"),
            "{error}"
        );
        Ok(())
    });
    assert_eq!(text.matches("toy.add").count(), 1);
}

#[test]
fn only_the_runtimes_single_types_are_inferred_by_name() {
    let text = function(|b, _| {
        let wide = b.parse_type("ui128")?;
        WideOp::build(b, wide)?;
        NothingOp::build(b).map(drop)
    });
    assert!(text.contains("() -> ui128") && text.contains("() -> none"), "{text}");
}

#[test]
fn optional_parts_have_setters_and_group_sizes_follow() {
    let text = function(|b, [index, x, _]| {
        let plain = PartsOp::build(b, &[], x, 4)?;
        assert_eq!(
            (plain.after(b), plain.label(b), plain.limit(b), plain.fast(b)),
            (None, "none", None, false)
        );
        let full = PartsOp::builder(&[index], x, 4)
            .after(index)
            .label("l")
            .limit(9)
            .fast(true)
            .build(b)?;
        assert_eq!(
            (full.after(b), full.label(b), full.limit(b), full.fast(b)),
            (Some(index), "l", Some(9), true)
        );
        let sum = AddOp::build(&mut b.at(InsertionPoint::Before(*full)), x, x)?.sum(b);
        full.set_before(b, &[index, index])?;
        full.set_middle(b, sum);
        full.set_after(b, None)?;
        full.set_size(b, 5)?;
        full.set_limit(b, None)
    });
    let expected = "\"toy.parts\"(%arg0, %arg0, %0) <{isFast, label = \"l\", \
                    operandSegmentSizes = array<i32: 2, 1, 0>, size = 5 : i64}>";
    assert!(text.contains(expected), "{text}");
}

#[test]
fn builder_and_parser_share_a_derived_region() -> Result {
    let text = function(|b, [_, x, _]| TwiceOp::build(b, x).map(drop));
    assert!(text.contains("toy.twice %arg1 : f32\n"), "{text}");
    let mut ctx = Context::new();
    let module = ctx.load::<Toy>().load::<dialect_core::func::Func>().parse("text", &text)?;
    let (twice, add) = (module.find_all::<TwiceOp>(&ctx)[0], module.find_all::<AddOp>(&ctx)[0]);
    assert_eq!(
        [add.lhs(&ctx), add.rhs(&ctx)],
        [twice.body(&ctx).arguments(&ctx)[0], twice.input(&ctx)]
    );
    Ok(())
}

#[test]
fn members_of_a_family_share_or_replace_its_settings() {
    function(|b, [index, x, _]| {
        assert_eq!(
            ResizeOp::build(b, Type::F32, x).unwrap_err().message(),
            "'toy.resize' op changes nothing"
        );
        assert!(ResizeOp::build(b, Type::F32, index).is_err());
        let (resize, coerce) =
            (ResizeOp::build(b, Type::F64, x)?, CoerceOp::build(b, Type::INDEX, index)?);
        assert_eq!(
            [resize.table(b), coerce.table(b)].map(|cost| cost.map(|Cost(cost)| *cost)),
            [Some(2), None]
        );
        assert_eq!(Cast::of(b, *coerce).map(|cast| cast.input(b)), Some(index));
        assert!(Cast::of(b, resize.parent(b).unwrap()).is_none());
        assert_eq!(b.fold(*coerce)?, index);
        Ok(())
    });
}

#[test]
fn a_failing_closure_leaves_no_op_and_the_builder_in_its_place() {
    let text = function(|b, [index, x, _]| {
        let failed = ForOp::build(b, index, index, index, &[], |b, _| {
            AddOp::build(b, x, x)?;
            bail!("on purpose")
        });
        assert!(failed.unwrap_err().message().ends_with("on purpose"));
        AddOp::build(b, x, x).map(drop)
    });
    assert!(text.ends_with("{\n  %0 = toy.add %arg1, %arg1 : f32\n  return\n}"), "{text}");
}

#[test]
fn closures_build_structured_control_flow() {
    let text = function(|b, [index, x, condition]| {
        ForOp::build(b, index, index, index, &[], |b, _| {
            IfOp::build(b, &[], condition, |_, _| Ok(())).map(drop)
        })?;
        let choice = IfOp::builder(&[Type::F32], condition, |b, _| yielding(b, &[x]));
        let chosen = choice.else_region(|b, _| yielding(b, &[x])).build(b)?.result(b);
        WhileOp::build(
            b,
            &[Type::INDEX, Type::I1],
            &[chosen],
            |b, _| ConditionOp::build(b, condition, &[index, condition]).map(drop),
            |b, _| yielding(b, &[x]),
        )?;
        let flags = [condition, condition];
        IndexSwitchOp::build(
            b,
            &[Type::I1],
            index,
            &[4, 8],
            |b, _| yielding(b, &flags[..1]),
            2,
            |b, case, _| yielding(b, &flags[case..=case]),
        )?;
        let parallel =
            ParallelOp::build(b, &[index], &[index], &[index], &[x, index], |b, indices| {
                let join = |b: &mut Builder<'_>, _, pair: &[Value]| {
                    ReduceReturnOp::build(b, pair[1]).map(drop)
                };
                ReduceOp::build(b, &[x, indices[0]], 2, join).map(drop)
            });
        parallel?;
        let (lower, upper) = ([1.into()], [index.into()]);
        ForallOp::over(b, [&lower, &upper, &lower], &[], |_, _| Ok(())).map(drop)
    });
    assert!(text.contains("scf.forall (%arg3) = (1) to (%arg0) step (1) {\n  }"), "{text}");
    assert!(text.contains("scf.while (%arg3 = %0) : (f32) -> (index, i1)"), "{text}");
    assert!(
        text.contains("^bb0(%arg4: index, %arg5: index):\n      scf.reduce.return %arg5"),
        "{text}"
    );
    assert_mlir_agrees(&text);
}

#[test]
fn branches_are_checked_as_they_are_built() {
    let text = function(|b, [_, x, condition]| {
        let region = x.block(b).and_then(|entry| entry.region(b)).unwrap();
        let [middle, end] = [&[][..], &[Type::F32]].map(|types| b.append_block(region, types));
        assert!(BranchOp::build(b, end, &[]).is_err());
        CondBranchOp::builder(condition, middle, &[], end, &[x])
            .branch_weights(&[1, 9])
            .build(b)?;
        b.set_point(InsertionPoint::End(middle));
        SwitchOp::with_cases(b, condition, (middle, &[]), &[(1, (end, &[x]))])?;
        b.set_point(InsertionPoint::End(end));
        Ok(())
    });
    assert!(text.contains("cf.cond_br %arg2 weights([1, 9]), ^bb1, ^bb2(%arg1 : f32)"), "{text}");
    assert!(text.contains("1: ^bb2(%arg1 : f32)"), "{text}");
    assert_mlir_agrees(&text);
}
