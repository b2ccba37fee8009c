//! Chooses how to run an op, and runs those of the project's own dialects.

mod affine;
mod combine;
mod control;
mod element;
mod linalg;
mod loops;
mod memref;
mod numbers;
mod print;
mod tensor;
mod transfer;
mod vector;

use std::sync::LazyLock;

pub(crate) use affine::apply;
pub(crate) use control::leave_block;
use dialect_core::scalar::ScalarSemantics;
use dialect_linalg::Structured;
use ods_ir::{Context, Op, OpDef, OpRef, Result, Trait, bail};
use rustc_hash::FxHashMap;

use crate::plan::{Action, Run};
use crate::{Array, Datum, Evaluate, Machine, structured};

/// Works out, once, how to run an op.
type Prepare = fn(&Context, Op) -> Result<Run>;

type Table = &'static [(OpRef, Prepare)];

/// A table from kinds of op to functions of their typed handles. One before the semicolon runs the
/// op on a machine and returns any [`Results`]; one after it is a [`Prepare`].
macro_rules! table {
    ($($op:ty => $run:expr),* $(; $($prepared:ty => $prepare:expr),*)?) => {
        &[
            $((<$op as ods_ir::OpHandle>::def, |_, op| {
                Ok(Box::new(move |m| {
                    let results = $run(m, <$op as ods_ir::OpHandle>::wrap(op))?;
                    crate::ops::Results::define(results, m, op)
                }))
            }),)*
            $($((<$prepared as ods_ir::OpHandle>::def, |ctx, op| {
                $prepare(ctx, <$prepared as ods_ir::OpHandle>::wrap(op))
            }),)*)?
        ]
    };
}
use table;

trait Results {
    fn define(self, m: &mut Machine<'_>, op: Op) -> Result;
}

impl Results for () {
    fn define(self, _: &mut Machine<'_>, _: Op) -> Result {
        Ok(())
    }
}

impl Results for Datum {
    fn define(self, m: &mut Machine<'_>, op: Op) -> Result {
        m.define(op.result(m.ctx), self)
    }
}

impl Results for i64 {
    fn define(self, m: &mut Machine<'_>, op: Op) -> Result {
        Datum::index(self).define(m, op)
    }
}

/// An op on buffers has no result, and one whose result is a number gives an array of rank zero.
impl Results for Array {
    fn define(self, m: &mut Machine<'_>, op: Op) -> Result {
        match *op.results(m.ctx) {
            [] => Ok(()),
            [result, ..] if result.ty(m.ctx).is_shaped(m.ctx) => {
                m.define(result, Datum::Array(self))
            }
            [result, ..] => m.define(result, Datum::Scalar(m.load(&self, &[])?)),
        }
    }
}

impl Results for Vec<Datum> {
    fn define(self, m: &mut Machine<'_>, op: Op) -> Result {
        m.define_all(op.results(m.ctx), self)
    }
}

static BY_KIND: LazyLock<FxHashMap<&'static OpDef, Prepare>> = LazyLock::new(|| {
    let tables = [
        affine::OPS,
        combine::OPS,
        control::OPS,
        element::OPS,
        linalg::OPS,
        loops::OPS,
        memref::OPS,
        print::OPS,
        tensor::OPS,
        transfer::OPS,
        vector::OPS,
    ];
    tables.into_iter().flatten().map(|&(kind, prepare)| (kind(), prepare)).collect()
});

/// How to run an op. That it cannot be run is an error only once it is reached.
pub(crate) fn action(ctx: &Context, op: Op) -> Action {
    prepare(ctx, op).unwrap_or_else(|error| Action::Run(Box::new(move |_| Err(error.clone()))))
}

fn prepare(ctx: &Context, op: Op) -> Result<Action> {
    Ok(Action::Run(if let Some(own) = op.interface::<dyn Evaluate>(ctx) {
        Box::new(move |m| own.evaluate(m.ctx, m)?.define(m, op))
    } else if let Some(prepare) = BY_KIND.get(op.def(ctx)) {
        prepare(ctx, op)?
    } else if let Some(op) = Structured::of(ctx, op) {
        structured::prepare(ctx, op)
    } else if let Some(select) = numbers::select_whole(ctx, op) {
        select
    } else if op.has(ctx, Trait::ConstantLike) {
        return numbers::constant(ctx, op);
    } else if let Some(semantics) = op.interface::<dyn ScalarSemantics>(ctx) {
        return numbers::apply(ctx, op, semantics.kernel(ctx)?);
    } else {
        bail!(
            "cannot be run: it is not a structured op, and implements neither 'ScalarSemantics' \
             nor 'Evaluate'"
        )
    }))
}
