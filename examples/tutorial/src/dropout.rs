use ods_ir::constraint::{AnyFloat, F64Attr, TensorOf};
use ods_ir::{Context, Result, ensure};

/// Sets a random share of the elements to zero while a network is trained.
#[ods_macros::op(dialect = crate::Nn, name = "dropout", traits(SameOperandsAndResultType), verify,
                 format = "$input `rate` $rate attr-dict `:` type($input)")]
pub struct DropoutOp {
    input: Operand<TensorOf<AnyFloat>>,
    rate: Attr<F64Attr>,
    output: OpResult<TensorOf<AnyFloat>>,
}

impl DropoutOp {
    fn verify(self, ctx: &Context) -> Result {
        let rate = self.rate(ctx);
        ensure!((0.0..1.0).contains(&rate), "needs a rate from 0 to below 1, but has {rate}");
        Ok(())
    }
}
