//! Moving a vector out of, or into, a slice of a tensor or a buffer.

use ods_ir::constraint::{
    AffineMapAttr, And, AnyMemRef, AnyRankedTensor, AnyType, AnyVector, ArrayOf, BoolAttr, I1,
    Index, NonZeroRank, Or, VectorOf,
};
use ods_ir::{
    AffineMap, Attr, Context, Effect, Op, OpParser, OpPrinter, OperandNames, ParsedOp, Result,
    TokenKind, Type, TypeList, Value, bail, counted, ensure,
};
use ods_macros::op;

use super::{
    Axes, Axis, Vector, axes_of_type, element_type, parse_last_operand, parse_two_types, vector_of,
};
use crate::shaped::check_indices;

type Base = Or<AnyRankedTensor, AnyMemRef>;
type Mask = And<VectorOf<I1>, NonZeroRank>;

/// Both ops declare these two attributes, in this order.
const MAP_SLOT: usize = 0;
const IN_BOUNDS_SLOT: usize = 1;

/// Reads a vector from a tensor or a buffer, with padding where that ends or a mask is false.
#[op(dialect = Vector, name = "transfer_read", syntax, verify, effects)]
pub struct TransferReadOp {
    base: Operand<Base>,
    /// Where the first element is.
    indices: Vec<Operand<Index>>,
    /// For each dimension of the vector, the dimension of the base that it runs along, or 0 if it
    /// repeats one element.
    permutation_map: Attr<AffineMapAttr>,
    padding: Operand<AnyType>,
    /// It has the dimensions that the map uses, in the order of the base.
    mask: Option<Operand<Mask>>,
    /// For each result of the map, whether the base is known to be long enough.
    in_bounds: Attr<ArrayOf<BoolAttr>>,
    result: OpResult<AnyVector>,
}

impl TransferReadOp {
    /// What it has in common with a write.
    pub fn transfer(self, ctx: &Context) -> Transfer<'_> {
        Transfer::of(
            ctx,
            *self,
            self.base(ctx),
            self.indices(ctx),
            self.mask(ctx),
            self.result(ctx),
        )
    }

    fn verify(self, ctx: &Context) -> Result {
        self.transfer(ctx).verify(ctx)?;
        let (padding, element) = (self.padding(ctx).ty(ctx), element_type(ctx, self.base(ctx)));
        ensure!(
            padding == element,
            "needs padding of type '{}', not '{}'",
            element.display(ctx),
            padding.display(ctx)
        );
        ensure!(
            element.as_complex(ctx).is_none(),
            "cannot read elements of type '{}'",
            element.display(ctx)
        );
        Ok(())
    }

    fn effects(self, ctx: &Context, report: &mut dyn FnMut(Effect, Option<Value>)) {
        report_on_buffer(ctx, self.base(ctx), Effect::Read, report);
    }

    fn parse(p: &mut OpParser<'_>, op: &mut ParsedTransferReadOp<'_>) -> Result {
        op.set_base(p.operand()?);
        let indices = parse_indices(p)?;
        p.expect(TokenKind::Comma)?;
        op.set_padding(p.operand()?);
        let mask = parse_last_operand(p)?;
        p.attr_dict(op)?;
        let [base, vector] = parse_two_types(p)?;
        let mask_type = complete(p.ctx(), op, base, vector, mask.is_some())?;
        op.set_base_type(base);
        op.set_indices(&indices);
        op.set_indices_types(&TypeList::from_elem(Type::INDEX, indices.len()));
        op.set_padding_type(base.element_type(p.ctx()));
        op.set_mask(mask);
        op.set_mask_type(mask_type);
        op.set_result_type(vector);
        Ok(())
    }

    fn print(self, p: &mut OpPrinter<'_>) {
        let (ctx, transfer) = (p.ctx(), self.transfer(p.ctx()));
        p.str(" ");
        transfer.print(p, *self, Some(self.padding(ctx)));
        p.value_types(&[transfer.base, transfer.vector]);
    }
}

/// Writes a vector to a tensor or a buffer, except where that ends or a mask is false.
#[op(dialect = Vector, name = "transfer_write", syntax, infer, verify, effects)]
pub struct TransferWriteOp {
    value: Operand<AnyVector>,
    base: Operand<Base>,
    /// Where the first element goes.
    indices: Vec<Operand<Index>>,
    /// For each dimension of the vector, the dimension of the base that it runs along.
    permutation_map: Attr<AffineMapAttr>,
    /// It has the vector's dimensions, in the order of the base.
    mask: Option<Operand<Mask>>,
    /// For each result of the map, whether the base is known to be long enough.
    in_bounds: Attr<ArrayOf<BoolAttr>>,
    /// The new tensor, if the base is one.
    updated: Option<OpResult<AnyRankedTensor>>,
}

impl TransferWriteOp {
    /// What it has in common with a read.
    pub fn transfer(self, ctx: &Context) -> Transfer<'_> {
        Transfer::of(ctx, *self, self.base(ctx), self.indices(ctx), self.mask(ctx), self.value(ctx))
    }

    fn infer(self, ctx: &Context) -> Result<TypeList> {
        Ok(Some(self.base(ctx).ty(ctx)).into_iter().filter(|ty| ty.is_tensor(ctx)).collect())
    }

    fn verify(self, ctx: &Context) -> Result {
        let map = self.permutation_map(ctx);
        self.transfer(ctx).verify(ctx)?;
        ensure!(map.is_projected_permutation(), "cannot broadcast, as its map {map} does");
        Ok(())
    }

    fn effects(self, ctx: &Context, report: &mut dyn FnMut(Effect, Option<Value>)) {
        report_on_buffer(ctx, self.base(ctx), Effect::Write, report);
    }

    fn parse(p: &mut OpParser<'_>, op: &mut ParsedTransferWriteOp<'_>) -> Result {
        op.set_value(p.operand()?);
        p.expect(TokenKind::Comma)?;
        op.set_base(p.operand()?);
        let (indices, mask) = (parse_indices(p)?, parse_last_operand(p)?);
        p.attr_dict(op)?;
        let [vector, base] = parse_two_types(p)?;
        let mask_type = complete(p.ctx(), op, base, vector, mask.is_some())?;
        op.set_value_type(vector);
        op.set_mask(mask);
        op.set_mask_type(mask_type);
        op.set_base_type(base);
        op.set_indices(&indices);
        op.set_indices_types(&TypeList::from_elem(Type::INDEX, indices.len()));
        Ok(())
    }

    fn print(self, p: &mut OpPrinter<'_>) {
        let transfer = self.transfer(p.ctx());
        p.str(" ");
        p.value(transfer.vector);
        p.str(", ");
        transfer.print(p, *self, None);
        p.value_types(&[transfer.vector, transfer.base]);
    }
}

/// The parts that a [`TransferReadOp`] and a [`TransferWriteOp`] both have.
#[derive(Clone, Copy)]
pub struct Transfer<'c> {
    /// The tensor or the buffer.
    pub base: Value,
    /// Where in it the vector starts.
    pub indices: &'c [Value],
    /// From the base's dimensions to the vector's.
    pub map: &'c AffineMap,
    /// `true` or `false` for each result of the map.
    pub in_bounds: &'c [Attr],
    /// Which elements take part.
    pub mask: Option<Value>,
    /// What is read or written.
    pub vector: Value,
}

impl<'c> Transfer<'c> {
    fn of(
        ctx: &'c Context,
        op: Op,
        base: Value,
        indices: &'c [Value],
        mask: Option<Value>,
        vector: Value,
    ) -> Self {
        let map = op.attr(ctx, MAP_SLOT).and_then(|map| map.as_affine_map(ctx));
        let in_bounds = op.attr(ctx, IN_BOUNDS_SLOT).and_then(|flags| flags.as_array(ctx));
        let (map, in_bounds) = map.zip(in_bounds).expect("the attributes meet their constraints");
        Self { base, indices, map, in_bounds, mask, vector }
    }

    fn verify(self, ctx: &Context) -> Result {
        let (base, vector, map) = (self.base.ty(ctx), self.vector.ty(ctx), self.map);
        check_indices(ctx, self.base, self.indices)?;
        check_map(ctx, map, base, vector)?;
        let (wanted, count) = (map.results().len(), self.in_bounds.len());
        ensure!(
            wanted == count,
            "needs {} in 'in_bounds', but has {count}",
            counted(wanted, "entry")
        );
        let element = base.element_type(ctx);
        let (row, unit) = (row_bits(ctx, vector), row_bits(ctx, element));
        ensure!(
            row.zip(unit).is_some_and(|(row, unit)| row.checked_rem(unit) == Some(0)),
            "needs each row of '{}' to be a whole number of '{}'",
            vector.display(ctx),
            element.display(ctx)
        );
        if let Some(mask) = self.mask {
            let (wanted, actual) = (mask_type(ctx, map, base, vector)?, mask.ty(ctx));
            ensure!(
                wanted == actual,
                "needs a mask of type '{}', not '{}'",
                wanted.display(ctx),
                actual.display(ctx)
            );
        }
        Ok(())
    }

    /// Writes from the base to the colon.
    fn print(self, p: &mut OpPrinter<'_>, op: Op, padding: Option<Value>) {
        p.value(self.base);
        p.str("[");
        p.values(self.indices);
        p.str("]");
        for value in padding.into_iter().chain(self.mask) {
            p.str(", ");
            p.value(value);
        }
        let usual = last_dims(self.map.dim_count(), self.map.results().len());
        let elided = [
            if usual.as_ref() == Some(self.map) { "permutation_map" } else { "" },
            if self.in_bounds.contains(&Attr::TRUE) { "" } else { "in_bounds" },
        ];
        p.attr_dict(op, &elided);
        p.str(" : ");
    }
}

fn report_on_buffer(
    ctx: &Context,
    base: Value,
    effect: Effect,
    report: &mut dyn FnMut(Effect, Option<Value>),
) {
    if base.ty(ctx).is_memref(ctx) {
        report(effect, Some(base));
    }
}

fn parse_indices(p: &mut OpParser<'_>) -> Result<OperandNames> {
    p.expect(TokenKind::LSquare)?;
    let indices = p.operands()?;
    p.expect(TokenKind::RSquare)?;
    Ok(indices)
}

/// Adds the attributes that the text left out, and gives the type of the mask if there is one.
fn complete(
    ctx: &Context,
    op: &mut ParsedOp,
    base: Type,
    vector: Type,
    has_mask: bool,
) -> Result<Option<Type>> {
    let Some(rank) = base.rank(ctx).filter(|_| !base.is_vector(ctx) && vector.is_vector(ctx))
    else {
        let (base, vector) = (base.display(ctx), vector.display(ctx));
        bail!("needs a ranked tensor or memref and a vector, not '{base}' and '{vector}'")
    };
    if op.attr(MAP_SLOT).is_none() {
        let Some(map) = last_dims(rank, mapped_rank(ctx, base, vector)?) else {
            bail!("needs a 'permutation_map', as its vector has more dimensions than its base")
        };
        op.set_attr(MAP_SLOT, ctx.affine_map_attr(&map))?;
    }
    let Some(map) = op.attr(MAP_SLOT).and_then(|map| map.as_affine_map(ctx)) else {
        bail!("needs an affine map as its 'permutation_map'")
    };
    if op.attr(IN_BOUNDS_SLOT).is_none() {
        op.set_attr(IN_BOUNDS_SLOT, ctx.array_attr(&vec![Attr::FALSE; map.results().len()]))?;
    }
    has_mask
        .then(|| check_map(ctx, map, base, vector).and(mask_type(ctx, map, base, vector)))
        .transpose()
}

/// The map to the last `count` of `rank` dimensions, which the text leaves out.
fn last_dims(rank: usize, count: usize) -> Option<AffineMap> {
    Some(AffineMap::from_dims(rank, rank.checked_sub(count)?..rank))
}

/// How many dimensions of the vector are not those of the base's elements.
fn mapped_rank(ctx: &Context, base: Type, vector: Type) -> Result<usize> {
    let [all, inner] = [vector, base.element_type(ctx)].map(|ty| axes_of_type(ctx, ty).len());
    ensure!(
        inner <= all,
        "needs a vector of at least the {} of an element",
        counted(inner, "dimension")
    );
    Ok(all - inner)
}

fn check_map(ctx: &Context, map: &AffineMap, base: Type, vector: Type) -> Result {
    let (from, to) = (base.rank(ctx).unwrap_or_default(), mapped_rank(ctx, base, vector)?);
    ensure!(
        map.dim_count() == from && map.results().len() == to,
        "needs a 'permutation_map' from {from} to {}, not {map}",
        counted(to, "dimension")
    );
    ensure!(
        map.is_projected_permutation_with_zeros(),
        "needs a 'permutation_map' without symbols, to distinct dimensions or 0, not {map}"
    );
    Ok(())
}

fn mask_type(ctx: &Context, map: &AffineMap, base: Type, vector: Type) -> Result<Type> {
    ensure!(!base.element_type(ctx).is_vector(ctx), "takes no mask if the elements are vectors");
    let dims = map.results().iter().zip(axes_of_type(ctx, vector));
    let mut used: Vec<_> = dims.filter_map(|(dim, axis)| Some((dim.as_dim()?, axis))).collect();
    used.sort_by_key(|&(dim, _)| dim);
    let axes: Axes = used.into_iter().map(|(_, axis)| axis).collect();
    Ok(vector_of(ctx, if axes.is_empty() { &[Axis::UNIT] } else { &axes }, Type::I1))
}

/// The bits in the last dimension of a vector, or in a scalar.
fn row_bits(ctx: &Context, ty: Type) -> Option<i128> {
    let element = ty.as_vector(ctx).map_or(ty, |vector| vector.element);
    let bits = match element.as_complex(ctx) {
        Some(part) => 2 * part.bit_width(ctx)?,
        None if element == Type::INDEX => 64,
        None => element.bit_width(ctx)?,
    };
    let length = axes_of_type(ctx, ty).last().map_or(1, |axis| axis.size.raw());
    Some(i128::from(bits) * i128::from(length))
}
