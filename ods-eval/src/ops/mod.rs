//! How the ops of the project's own dialects run.

mod affine;
mod control;
mod memref;
mod tensor;

use std::sync::LazyLock;

pub(crate) use affine::apply;
pub(crate) use control::leave_block;
use dialect_core::arith::SelectOp;
use dialect_core::scalar::{Scalar, ScalarType};
use dialect_linalg::{IndexOp, Structure, Structured};
use ods_ir::{Context, Op, OpDef, OpRef, Result, Trait, Type, bail};
use rustc_hash::FxHashMap;

use crate::{Array, Datum, Machine};

/// Runs an op and gives its results.
pub(crate) type Handler = fn(&mut Machine<'_>, Op) -> Result<Vec<Datum>>;

type Handlers = &'static [(OpRef, Handler)];

/// A table from kinds of op to functions of their typed handles, which return any [`Results`].
macro_rules! handlers {
    ($($op:ty => $run:expr,)*) => {
        &[$((<$op as ods_ir::OpHandle>::def, |machine, op| {
            $run(machine, <$op as ods_ir::OpHandle>::wrap(op)).map(crate::ops::Results::into_data)
        }),)*]
    };
}
use handlers;

trait Results {
    fn into_data(self) -> Vec<Datum>;
}

macro_rules! results {
    ($($ty:ty: |$value:pat_param| $data:expr;)*) => {$(
        impl Results for $ty {
            fn into_data(self) -> Vec<Datum> {
                let $value = self;
                $data
            }
        }
    )*};
}

results! {
    (): |()| Vec::new();
    i64: |index| vec![Datum::index(index)];
    Scalar: |scalar| vec![Datum::Scalar(scalar)];
    Array: |array| vec![Datum::Array(array)];
    Datum: |datum| vec![datum];
    Vec<Datum>: |data| data;
}

static BY_KIND: LazyLock<FxHashMap<&'static OpDef, Handler>> = LazyLock::new(|| {
    let linalg: Handlers = handlers! { IndexOp => loop_index, };
    let tables = [control::HANDLERS, affine::HANDLERS, tensor::HANDLERS, memref::HANDLERS, linalg];
    tables.into_iter().flatten().map(|&(kind, handler)| (kind(), handler)).collect()
});

/// How to run an op that has no scalar semantics, or whose scalar semantics do not apply.
pub(crate) fn handler(ctx: &Context, op: Op) -> Option<Handler> {
    let selects_whole = |select: SelectOp| {
        let ty = select.result(ctx).ty(ctx);
        select.condition(ctx).ty(ctx) == Type::I1
            && (ty.is_shaped(ctx) || ScalarType::of(ctx, ty).is_err())
    };
    if let Some(&handler) = BY_KIND.get(op.def(ctx)) {
        Some(handler)
    } else if op.has(ctx, Trait::ConstantLike) {
        Some(constant)
    } else if op.table::<Structure>(ctx).is_some() {
        Some(structured)
    } else {
        op.cast(ctx).is_some_and(selects_whole).then_some(select_whole)
    }
}

fn constant(m: &mut Machine<'_>, op: Op) -> Result<Vec<Datum>> {
    let Some(value) = op.attr(m.ctx, 0) else { bail!("has no value") };
    if !m.constants.contains_key(&value) {
        let datum = m.import(value)?;
        if let Datum::Array(array) = &datum {
            m.heap.set_origin(&array.buffer, crate::heap::Origin::Constant);
        }
        m.constants.insert(value, datum);
    }
    Ok(vec![m.constants[&value].clone()])
}

fn structured(m: &mut Machine<'_>, op: Op) -> Result<Vec<Datum>> {
    let Some(op) = Structured::of(m.ctx, op) else { bail!("is not valid") };
    crate::structured::run(m, &op)
}

fn loop_index(m: &mut Machine<'_>, op: IndexOp) -> Result<i64> {
    Ok(m.point[op.dim(m.ctx) as usize])
}

fn select_whole(m: &mut Machine<'_>, op: Op) -> Result<Vec<Datum>> {
    let operands = op.operands(m.ctx);
    let chosen = if m.get(operands[0])?.scalar()?.0 != 0 { operands[1] } else { operands[2] };
    Ok(vec![m.take(op, chosen)?])
}
