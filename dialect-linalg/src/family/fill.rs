//! One value stored everywhere.

use ods_ir::{Context, Op, Result, Value, ensure};

use crate::structured::{Names, check_counts, element_of};
use crate::{IteratorType, Structured};

/// An op that stores its one input, a scalar, in every element of its one output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fill {
    /// The scalar.
    pub value: Value,
    /// The tensor or buffer.
    pub output: Value,
}

impl Fill {
    /// The op as a fill, or why it is none.
    pub fn of(ctx: &Context, op: &Structured) -> Result<Self> {
        let (fill, body) = (Self::operands(ctx, **op)?, op.body(ctx));
        ensure!(
            op.indexing_maps()[1].is_permutation()
                && !op.iterator_types().contains(&IteratorType::Reduction),
            "is no fill: it must write each element once"
        );
        ensure!(
            op.yielded(ctx) == &body.arguments(ctx)[..1]
                && body.ops(ctx).all(|inner| inner.is_pure(ctx)),
            "is no fill: its body must only store its input"
        );
        Ok(fill)
    }

    pub(super) fn operands(ctx: &Context, op: Op) -> Result<Self> {
        check_counts(ctx, op, 1, 1)?;
        let (value, output) = (op.operands(ctx)[0], op.operands(ctx)[1]);
        let (given, wanted, names) = (value.ty(ctx), element_of(ctx, output), Names::new(ctx, op));
        ensure!(
            given == wanted && !given.is_tensor(ctx) && !given.is_memref(ctx),
            "{} must be a scalar of type {}, an element of {}, but is {}",
            names.operand(0),
            wanted.display(ctx),
            names.operand(1),
            given.display(ctx)
        );
        Ok(Self { value, output })
    }
}
