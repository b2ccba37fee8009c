//! Reading and writing whole operands.

use dialect_core::arith::ConstantOp;
use dialect_core::vector::{BroadcastOp, TransferReadOp, TransferWriteOp};
use ods_affine::AffineMap;
use ods_ir::{Attr, Builder, Context, Dim, Result, Type, Value, ValueList};
use smallvec::SmallVec;

use super::lanes::{Lanes, Loops, Space, first_element, is_lane_type};
use crate::Structured;
use crate::transform::{Outcome, Refusal};

/// The part of a tensor or a buffer that an op visits, as one transfer.
pub(super) struct Access {
    base: Value,
    /// Where it starts in each dimension.
    origin: SmallVec<[i64; 8]>,
    /// From the operand's dimensions to the vector's.
    map: AffineMap,
    loops: Loops,
}

/// The access of each operand. A scalar has none, and neither has an input that the body ignores.
pub(super) fn accesses(
    ctx: &Context,
    op: &Structured,
    space: &Space,
) -> Outcome<Vec<Option<Access>>> {
    let inputs = op.inputs(ctx).len();
    let access = |(position, &operand): (usize, &Value)| {
        let is_indexed = operand.ty(ctx).is_tensor(ctx) || operand.ty(ctx).is_memref(ctx);
        let is_needed = position >= inputs || op.body_uses(ctx, position);
        (is_indexed && is_needed).then(|| Access::new(ctx, op, space, position)).transpose()
    };
    op.operands(ctx).iter().enumerate().map(access).collect()
}

impl Access {
    fn new(ctx: &Context, op: &Structured, space: &Space, position: usize) -> Outcome<Self> {
        let (base, subscripts) =
            (op.operands(ctx)[position], op.indexing_maps()[position].results());
        let (mut origin, mut dimensions, mut loops) = (SmallVec::new(), Loops::new(), Loops::new());
        for (dimension, subscript) in subscripts.iter().enumerate() {
            let counter = subscript.as_dim().filter(|counter| !loops.contains(counter));
            let start = counter.map_or(subscript.as_constant(), |_| Some(0));
            origin.push(start.ok_or(Refusal::NotProjectedPermutation { operand: position })?);
            dimensions.extend(counter.map(|_| dimension));
            loops.extend(counter);
        }
        let element = base.ty(ctx).element_type(ctx);
        Refusal::UnsupportedType { operand: position }.unless(is_lane_type(ctx, element))?;
        // LLVM packs a vector of `i1` or `i24` tightly but pads each element of a buffer, and MLIR
        // lowers a transfer to a plain load all the same.
        let is_padded =
            element.bit_width(ctx).is_some_and(|bits| bits < 8 || !bits.is_power_of_two());
        let is_single = loops.iter().all(|&counter| space.is_unit(counter));
        Refusal::PackedInVectors { operand: position }.unless(!is_padded || is_single)?;
        // MLIR cannot lower a transfer of rank 0 out of a strided buffer of higher rank.
        if loops.is_empty() {
            dimensions.extend(subscripts.len().checked_sub(1));
        }
        Ok(Self { base, origin, map: AffineMap::from_dims(subscripts.len(), dimensions), loops })
    }

    pub(super) fn read(&self, b: &mut Builder<'_>, space: &Space) -> Result<Lanes> {
        let element = self.base.ty(b).element_type(b);
        let zero = match element.is_float(b) {
            true => b.float_attr_from_bits(element, 0),
            false => b.integer_attr(element, 0),
        };
        let (indices, padding) = (self.indices(b)?, ConstantOp::build(b, zero)?.result(b));
        let (ty, in_bounds) = (self.vector_type(b, space), self.in_bounds());
        let mut value =
            TransferReadOp::build(b, ty, self.base, &indices, &self.map, padding, &in_bounds)?
                .result(b);
        if self.loops.is_empty() {
            value = first_element(b, value)?;
        }
        Ok(Lanes { value, loops: self.loops.clone() })
    }

    /// Gives the new tensor, if the operand is one.
    pub(super) fn write(
        &self,
        b: &mut Builder<'_>,
        space: &Space,
        lanes: &Lanes,
    ) -> Result<Option<Value>> {
        let mut value = space.arrange(b, lanes, &self.loops)?;
        if self.loops.is_empty() {
            value = BroadcastOp::build(b, self.vector_type(b, space), value)?.result(b);
        }
        let (indices, in_bounds) = (self.indices(b)?, self.in_bounds());
        Ok(TransferWriteOp::build(b, value, self.base, &indices, &self.map, &in_bounds)?.updated(b))
    }

    fn vector_type(&self, ctx: &Context, space: &Space) -> Type {
        let element = self.base.ty(ctx).element_type(ctx);
        match self.loops[..] {
            [] => ctx.vector_type(&[Dim::fixed(1)][..self.map.results().len()], element),
            _ => space.vector_type(ctx, &self.loops, element),
        }
    }

    fn indices(&self, b: &mut Builder<'_>) -> Result<ValueList> {
        let mut indices = ValueList::new();
        for start in &self.origin {
            let earlier = self.origin.iter().zip(&indices).find(|(other, _)| *other == start);
            indices.push(earlier.map_or_else(|| ConstantOp::index(b, *start), |(_, &it)| Ok(it))?);
        }
        Ok(indices)
    }

    /// The op itself would have reached the same elements.
    fn in_bounds(&self) -> SmallVec<[Attr; 8]> {
        SmallVec::from_elem(Attr::TRUE, self.map.results().len())
    }
}
