//! Ops that name or call a function.

use ods_ir::constraint::{AnyFunction, AnyType, ArrayOf, DictionaryAttr, FlatSymbolRef};
use ods_ir::{
    Builder, Context, Error, FunctionType, Op, OpParser, OpPrinter, Result, SymbolTables, Type,
    TypeList, ValueList, ensure,
};
use ods_macros::op;

use super::{Func, FuncOp};

/// Calls a function by its name.
#[op(dialect = Func, name = "call", verify_symbols,
     format = "$callee `(` $arguments `)` attr-dict `:` functional-type($arguments, results)")]
pub struct CallOp {
    /// The function's name.
    callee: Attr<FlatSymbolRef>,
    /// What it is given.
    arguments: Vec<Operand<AnyType>>,
    /// A dictionary for each argument.
    arg_attrs: Option<Attr<ArrayOf<DictionaryAttr>>>,
    /// A dictionary for each result.
    res_attrs: Option<Attr<ArrayOf<DictionaryAttr>>>,
    /// Whether it must stay a call.
    no_inline: Flag,
    /// What it returns.
    results: Vec<OpResult<AnyType>>,
}

impl CallOp {
    fn verify_symbols(self, ctx: &Context, symbols: &mut SymbolTables) -> Result {
        let name = self.callee(ctx);
        let signature = find_function(ctx, symbols, *self, name)?.signature(ctx);
        ctx.expect_types(self.arguments(ctx), &signature.inputs, || {
            format!("arguments for @{name}")
        })?;
        ctx.expect_types(self.results(ctx), &signature.results, || format!("results of @{name}"))
    }
}

fn find_function(
    ctx: &Context,
    symbols: &mut SymbolTables,
    user: Op,
    name: &str,
) -> Result<FuncOp> {
    let function = symbols.lookup(ctx, user, name).and_then(|found| found.cast(ctx));
    function.ok_or_else(|| Error::new(format!("names @{name}, but there is no such function")))
}

/// Calls a function that is a value.
#[op(dialect = Func, name = "call_indirect", infer, verify, canonicalize,
     format = "$callee `(` $arguments `)` attr-dict `:` \
               custom<Callee>(type($callee), type($arguments), type($results))")]
pub struct CallIndirectOp {
    /// The function.
    callee: Operand<AnyFunction>,
    /// What it is given.
    arguments: Vec<Operand<AnyType>>,
    /// A dictionary for each argument.
    arg_attrs: Option<Attr<ArrayOf<DictionaryAttr>>>,
    /// A dictionary for each result.
    res_attrs: Option<Attr<ArrayOf<DictionaryAttr>>>,
    /// What it returns.
    results: Vec<OpResult<AnyType>>,
}

fn parse_callee(p: &mut OpParser<'_>) -> Result<(Type, TypeList, TypeList)> {
    let ty = p.function_type()?;
    let signature = signature(p.ctx(), ty);
    Ok((ty, TypeList::from_slice(&signature.inputs), TypeList::from_slice(&signature.results)))
}

fn print_callee(p: &mut OpPrinter<'_>, ty: Type, _: &[Type], _: &[Type]) {
    p.ty(ty);
}

fn signature(ctx: &Context, ty: Type) -> &FunctionType {
    ty.as_function(ctx).expect("the callee's type has been checked")
}

impl CallIndirectOp {
    fn infer(self, ctx: &Context) -> Result<TypeList> {
        Ok(TypeList::from_slice(&signature(ctx, self.callee(ctx).ty(ctx)).results))
    }

    fn verify(self, ctx: &Context) -> Result {
        let inputs = &signature(ctx, self.callee(ctx).ty(ctx)).inputs;
        ctx.expect_types(self.arguments(ctx), inputs, || "arguments for the callee".to_owned())
    }

    fn canonicalize(self, b: &mut Builder<'_>) -> Result<bool> {
        let Some(constant) = self.callee(b).defined_by::<ConstantOp>(b) else { return Ok(false) };
        let (name, types) = (constant.value(b).to_owned(), b.types_of(self.results(b)));
        let arguments = ValueList::from_slice(self.arguments(b));
        let call = CallOp::build(b, &types, &name, &arguments)?;
        b.replace_with_op(*self, *call).map(|()| true)
    }
}

/// A function as a value.
#[op(dialect = Func, name = "constant", verify_symbols, traits(Pure, ConstantLike, ResultNames("f")),
     format = "attr-dict $value `:` type($result)")]
pub struct ConstantOp {
    /// The function's name.
    value: Attr<FlatSymbolRef>,
    /// The function.
    result: OpResult<AnyType>,
}

impl ConstantOp {
    fn verify_symbols(self, ctx: &Context, symbols: &mut SymbolTables) -> Result {
        let (name, ty) = (self.value(ctx), self.result(ctx).ty(ctx));
        let wanted = find_function(ctx, symbols, *self, name)?.function_type(ctx);
        ensure!(
            ty == wanted,
            "has the type {}, but @{name} has {}",
            ty.display(ctx),
            wanted.display(ctx)
        );
        Ok(())
    }
}
