//! Softmax, which is several loop nests and so is no structured op.

use ods_ir::constraint::{AnyRankedTensor, AnyShaped, I64Attr};
use ods_ir::{Context, Effect, Result, Value, bail};
use ods_macros::op;

use super::{DESTINATION, check_shape, distinct_dimensions};
use crate::{DestinationStyle, Linalg};

/// Turns each line of its input along one dimension into weights that sum to one: `exp(x - max)`
/// over the sum of those.
#[op(dialect = Linalg, name = "softmax", verify, effects, infer = DestinationStyle::result_types,
     traits(AllElementTypesMatch(input, output), Check(DestinationStyle::verify)), tables(DESTINATION),
     format = "attr-dict `dimension` `(` $dimension `)` `ins` `(` $input `:` type($input) `)`
               `outs` `(` $output `:` type($output) `)` (`->` type($result_tensors)^)?")]
pub struct SoftmaxOp {
    /// The scores.
    input: Operand<AnyShaped>,
    /// The tensor or buffer, of the same shape, that gets the weights.
    output: Operand<AnyShaped>,
    /// The dimension along which the weights sum to one.
    dimension: Attr<I64Attr>,
    /// The new value of the output, if that is a tensor.
    result_tensors: Vec<OpResult<AnyRankedTensor>>,
}

impl SoftmaxOp {
    fn verify(self, ctx: &Context) -> Result {
        let Some(shape) = self.input(ctx).ty(ctx).shape(ctx) else { bail!("needs a ranked input") };
        check_shape(ctx, "output", self.output(ctx), shape)?;
        distinct_dimensions("dimension", &[self.dimension(ctx)], shape.len()).map(drop)
    }

    fn effects(self, ctx: &Context, report: &mut dyn FnMut(Effect, Option<Value>)) {
        let (input, output) = (self.input(ctx), self.output(ctx));
        for (effect, operand) in
            [(Effect::Read, input), (Effect::Read, output), (Effect::Write, output)]
        {
            if operand.ty(ctx).is_memref(ctx) {
                report(effect, Some(operand));
            }
        }
    }
}
