//! Between a tensor and its tiles.

use dialect_core::mixed::{self, MixedIndex, parse_dynamic_index_list, print_dynamic_index_list};
use ods_ir::constraint::{AnyRankedTensor, AnyType, DenseI64Array, Index};
use ods_ir::{Attr, Context, Dim, OpParser, OpPrinter, Result, Value, ensure};
use ods_macros::op;

use super::{
    DESTINATION, check_shape, distinct_dimensions, parse_numbers, permutation, print_numbers,
};
use crate::Linalg;
use crate::structured::shape_of;

/// Cuts some dimensions of a tensor into tiles. The result's outer dimensions pick a tile, and its
/// inner ones an element of the tile.
#[op(dialect = Linalg, name = "pack", verify, tables(DESTINATION),
     traits(Pure, ResultNames("pack"), AllTypesMatch(dest, result), AllElementTypesMatch(source, dest)),
     format = "$source (`padding_value` `(` $padding_value^ `:` type($padding_value) `)`)?
               `` custom<OuterOrder>($outer_dims_perm) `inner_dims_pos` `=` $inner_dims_pos
               `inner_tiles` `=` custom<DynamicIndexList>($inner_tiles, $static_inner_tiles)
               `into` $dest attr-dict `:` type($source) `->` type($dest)")]
pub struct PackOp {
    /// The tensor to cut.
    source: Operand<AnyRankedTensor>,
    /// A tensor of the result's type.
    dest: Operand<AnyRankedTensor>,
    /// What fills up a last tile. Without it, each tile's size must divide its dimension.
    padding_value: Option<Operand<AnyType>>,
    /// The source's dimension for each outer dimension of the result, if the order changes.
    outer_dims_perm: Option<Attr<DenseI64Array>>,
    /// The dimensions that are cut.
    inner_dims_pos: Attr<DenseI64Array>,
    /// The tile sizes that are values.
    inner_tiles: Vec<Operand<Index>>,
    /// Each tile size, or the raw [`Dim::DYNAMIC`] for the next of `inner_tiles`.
    static_inner_tiles: Attr<DenseI64Array>,
    result: OpResult<AnyRankedTensor>,
}

/// Joins tiles again, undoing a [`PackOp`] that has the same attributes and dropping its padding.
#[op(dialect = Linalg, name = "unpack", verify, tables(DESTINATION),
     traits(Pure, ResultNames("unpack"), AllTypesMatch(dest, result), AllElementTypesMatch(source, dest)),
     format = "$source `` custom<OuterOrder>($outer_dims_perm) `inner_dims_pos` `=` $inner_dims_pos
               `inner_tiles` `=` custom<DynamicIndexList>($inner_tiles, $static_inner_tiles)
               `into` $dest attr-dict `:` type($source) `->` type($dest)")]
pub struct UnpackOp {
    /// The tiles.
    source: Operand<AnyRankedTensor>,
    /// A tensor of the result's type.
    dest: Operand<AnyRankedTensor>,
    /// The result's dimension for each outer dimension of the source, if the order changes.
    outer_dims_perm: Option<Attr<DenseI64Array>>,
    /// The dimensions of the result that were cut.
    inner_dims_pos: Attr<DenseI64Array>,
    /// The tile sizes that are values.
    inner_tiles: Vec<Operand<Index>>,
    /// Each tile size, or the raw [`Dim::DYNAMIC`] for the next of `inner_tiles`.
    static_inner_tiles: Attr<DenseI64Array>,
    result: OpResult<AnyRankedTensor>,
}

fn parse_outer_order(p: &mut OpParser<'_>) -> Result<Option<Attr>> {
    p.eat_keyword("outer_dims_perm").then(|| parse_numbers(p)).transpose()
}

/// An empty order changes nothing, and is left out.
fn print_outer_order(p: &mut OpPrinter<'_>, order: Option<&[i64]>) {
    if let Some(order @ [_, ..]) = order {
        print_numbers(p, "outer_dims_perm", order);
    }
}

/// How a [`PackOp`] cuts a tensor, or how the source of an [`UnpackOp`] was cut.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Packing {
    /// The whole tensor's dimension for each outer dimension of the packed one.
    pub outer: Vec<usize>,
    /// For each inner dimension of the packed tensor, the whole's dimension and the size of a tile.
    pub tiles: Vec<(usize, MixedIndex)>,
}

/// Gives an op the method that reads its [`Packing`], given which operand is the whole tensor.
macro_rules! packing_of {
    ($($op:ty: $whole:ident),*) => {$(
        impl $op {
            /// How the tensor is cut.
            ///
            /// # Errors
            /// If the attributes do not fit the operands, which the verifier rules out.
            pub fn packing(self, ctx: &Context) -> Result<Packing> {
                let rank = shape_of(ctx, self.$whole(ctx)).len();
                let sizes = (self.static_inner_tiles(ctx), self.inner_tiles(ctx));
                Packing::new(ctx, rank, self.outer_dims_perm(ctx), self.inner_dims_pos(ctx), sizes)
            }
        }
    )*};
}

packing_of!(PackOp: source, UnpackOp: dest);

impl Packing {
    fn new(
        ctx: &Context,
        rank: usize,
        order: Option<&[i64]>,
        dimensions: &[i64],
        (sizes, values): (&[i64], &[Value]),
    ) -> Result<Self> {
        let outer = match order {
            None | Some([]) => (0..rank).collect(),
            Some(order) => permutation("outer_dims_perm", order, rank)?,
        };
        let dimensions = distinct_dimensions("inner_dims_pos", dimensions, rank)?;
        mixed::verify("tile size", values, sizes, dimensions.len())?;
        let tiles: Vec<_> = dimensions.into_iter().zip(mixed::join(values, sizes)).collect();
        for (dimension, size) in &tiles {
            ensure!(
                size.constant(ctx).is_none_or(|size| size > 0),
                "needs a positive tile size for dimension {dimension}"
            );
        }
        Ok(Self { outer, tiles })
    }

    /// Checks the operand `name`, which holds the tiles of a tensor of shape `whole`.
    fn check_packed(&self, ctx: &Context, whole: &[Dim], name: &str, packed: Value) -> Result {
        let mut counts = whole.to_vec();
        for &(dimension, tile) in &self.tiles {
            let sizes = whole[dimension].get().zip(tile.dim().get());
            let count =
                sizes.map(|(size, tile)| size.cast_unsigned().div_ceil(tile.cast_unsigned()));
            counts[dimension] = count.map_or(Dim::DYNAMIC, |count| Dim::fixed(count.cast_signed()));
        }
        let inner = self.tiles.iter().map(|(_, tile)| tile.dim());
        let wanted: Vec<Dim> =
            self.outer.iter().map(|&dimension| counts[dimension]).chain(inner).collect();
        check_shape(ctx, name, packed, &wanted)?;
        ensure!(
            shape_of(ctx, packed)[whole.len()..] == wanted[whole.len()..],
            "needs each inner dimension of '{name}' to be dynamic exactly if its tile size is a value"
        );
        Ok(())
    }

    fn check_full_tiles(&self, ctx: &Context, whole: &[Dim], packed: &[Dim]) -> Result {
        for &(dimension, tile) in &self.tiles {
            let position = self.outer.iter().position(|&outer| outer == dimension);
            let count = position.and_then(|position| packed[position].get());
            let rest = whole[dimension]
                .get()
                .zip(tile.constant(ctx).or(count))
                .and_then(|(size, part)| size.checked_rem(part));
            ensure!(
                rest.is_none_or(|rest| rest == 0),
                "needs a 'padding_value', because dimension {dimension} is no whole number of tiles"
            );
        }
        Ok(())
    }
}

impl PackOp {
    fn verify(self, ctx: &Context) -> Result {
        let (whole, packing) = (shape_of(ctx, self.source(ctx)), self.packing(ctx)?);
        packing.check_packed(ctx, whole, "dest", self.dest(ctx))?;
        let Some(padding) = self.padding_value(ctx) else {
            return packing.check_full_tiles(ctx, whole, shape_of(ctx, self.dest(ctx)));
        };
        let (given, wanted) = (padding.ty(ctx), self.source(ctx).ty(ctx).element_type(ctx));
        ensure!(
            given == wanted,
            "'padding_value' must be {}, but is {}",
            wanted.display(ctx),
            given.display(ctx)
        );
        Ok(())
    }
}

impl UnpackOp {
    fn verify(self, ctx: &Context) -> Result {
        let whole = shape_of(ctx, self.dest(ctx));
        self.packing(ctx)?.check_packed(ctx, whole, "source", self.source(ctx))
    }
}
