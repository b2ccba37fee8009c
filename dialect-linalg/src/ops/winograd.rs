//! The three transforms of a Winograd convolution.

use ods_ir::constraint::{And, AnyRankedTensor, Rank};
use ods_ir::{Context, Dim, Result, Value, bail, ensure};
use ods_macros::{enum_def, op};

use super::{DESTINATION, check_shape};
use crate::structured::shape_of;
use crate::{DestinationStyle, Linalg};

/// A tensor of rank `N`.
pub type TensorOfRank<const N: usize> = And<AnyRankedTensor, Rank<N>>;

/// The sizes of a Winograd convolution `F(m, r)`: `m` outputs to a tile, from a filter of `r` taps.
#[enum_def(width = 32)]
pub enum WinogradFmr {
    /// `F(2, 3)`
    #[keyword = "F_2_3"]
    M2R3 = 0,
    /// `F(4, 3)`
    #[keyword = "F_4_3"]
    M4R3,
    /// `F(2, 5)`
    #[keyword = "F_2_5"]
    M2R5,
}

impl WinogradFmr {
    /// `m` and `r`, and the size of a transformed tile, which is `m + r - 1`.
    fn sizes(self) -> (i64, i64, i64) {
        match self {
            Self::M2R3 => (2, 3, 4),
            Self::M4R3 => (4, 3, 6),
            Self::M2R5 => (2, 5, 6),
        }
    }
}

const ONE: Dim = Dim::fixed(1);

/// The sizes of an operand whose constraint gives it rank `N`.
fn sizes<const N: usize>(ctx: &Context, operand: Value) -> [Dim; N] {
    std::array::from_fn(|dimension| shape_of(ctx, operand)[dimension])
}

/// Transforms a filter `F x H x W x C` to `alphaH x alphaW x C x F`. A size of one is left alone.
#[op(dialect = Linalg, name = "winograd_filter_transform", verify, tables(DESTINATION),
     traits(AllElementTypesMatch(filter, output), Check(DestinationStyle::verify)),
     infer = DestinationStyle::result_types,
     format = "attr-dict `fmr` `(` $fmr `)` `ins` `(` $filter `:` type($filter) `)`
               `outs` `(` $output `:` type($output) `)` `->` type($result)")]
pub struct WinogradFilterTransformOp {
    filter: Operand<TensorOfRank<4>>,
    output: Operand<TensorOfRank<4>>,
    fmr: Attr<WinogradFmr>,
    result: OpResult<TensorOfRank<4>>,
}

impl WinogradFilterTransformOp {
    fn verify(self, ctx: &Context) -> Result {
        let (_, taps, tile) = self.fmr(ctx).sizes();
        let [f, h, w, c] = sizes(ctx, self.filter(ctx));
        let transformed = |size: Dim| {
            ensure!(
                size == ONE || size.get() == Some(taps),
                "needs a filter whose height and width are {taps} or 1"
            );
            Ok(if size == ONE { ONE } else { Dim::fixed(tile) })
        };
        ensure!([h, w] != [ONE; 2], "needs a filter whose height or width is {taps}");
        check_shape(ctx, "output", self.output(ctx), &[transformed(h)?, transformed(w)?, c, f])
    }
}

/// Cuts an image `N x H x W x C` into tiles and transforms them, giving
/// `alphaH x alphaW x tileH x tileW x N x C`. A direction whose alpha is one is left alone.
#[op(dialect = Linalg, name = "winograd_input_transform", verify, tables(DESTINATION),
     traits(AllElementTypesMatch(input, output), Check(DestinationStyle::verify)),
     infer = DestinationStyle::result_types,
     format = "attr-dict `fmr` `(` $fmr `)` `ins` `(` $input `:` type($input) `)`
               `outs` `(` $output `:` type($output) `)` `->` type($result)")]
pub struct WinogradInputTransformOp {
    input: Operand<TensorOfRank<4>>,
    output: Operand<TensorOfRank<6>>,
    fmr: Attr<WinogradFmr>,
    result: OpResult<TensorOfRank<6>>,
}

impl WinogradInputTransformOp {
    fn verify(self, ctx: &Context) -> Result {
        let (outputs, taps, tile) = self.fmr(ctx).sizes();
        let [n, h, w, c] = sizes(ctx, self.input(ctx));
        let [alpha_h, alpha_w] = sizes(ctx, self.output(ctx));
        let cut = |size: Dim, alpha: Dim| match size.get() {
            None => Ok((Dim::fixed(tile), Dim::DYNAMIC)),
            Some(_) if alpha == ONE => Ok((ONE, size)),
            Some(size) => {
                let tiles = (size - (taps - 1)) / outputs;
                ensure!(tiles >= 0, "has an input of size {size}, which is less than its filter");
                Ok((Dim::fixed(tile), Dim::fixed(tiles)))
            }
        };
        let ((alpha_h, tiles_h), (alpha_w, tiles_w)) = (cut(h, alpha_h)?, cut(w, alpha_w)?);
        check_shape(ctx, "output", self.output(ctx), &[alpha_h, alpha_w, tiles_h, tiles_w, n, c])
    }
}

/// Transforms tiles `alphaH x alphaW x tileH x tileW x N x F` back, to an image `N x H x W x F`.
#[op(dialect = Linalg, name = "winograd_output_transform", verify, tables(DESTINATION),
     traits(AllElementTypesMatch(value, output), Check(DestinationStyle::verify)),
     infer = DestinationStyle::result_types,
     format = "attr-dict `fmr` `(` $fmr `)` `ins` `(` $value `:` type($value) `)`
               `outs` `(` $output `:` type($output) `)` `->` type($result)")]
pub struct WinogradOutputTransformOp {
    value: Operand<TensorOfRank<6>>,
    output: Operand<TensorOfRank<4>>,
    fmr: Attr<WinogradFmr>,
    result: OpResult<TensorOfRank<4>>,
}

impl WinogradOutputTransformOp {
    fn verify(self, ctx: &Context) -> Result {
        let (outputs, _, tile) = self.fmr(ctx).sizes();
        let [alpha_h, alpha_w, tiles_h, tiles_w, n, f] = sizes(ctx, self.value(ctx));
        let joined = |alpha: Dim, tiles: Dim| match alpha.get().zip(tiles.get()) {
            None => Ok(Dim::DYNAMIC),
            Some((1, _)) => Ok(tiles),
            Some((alpha, _)) if alpha != tile => {
                bail!("needs tiles of size {tile} or 1, but has {alpha}")
            }
            Some((_, tiles)) => match tiles.checked_mul(outputs) {
                Some(size) => Ok(Dim::fixed(size)),
                None => bail!("has {tiles} tiles, too many for any output"),
            },
        };
        let (h, w) = (joined(alpha_h, tiles_h)?, joined(alpha_w, tiles_w)?);
        check_shape(ctx, "output", self.output(ctx), &[n, h, w, f])
    }
}
