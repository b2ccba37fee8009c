//! Values of a body at all points at once.
//!
//! A vector has dimensions only for the loops that its value depends on, so a cast of a matrix
//! product's input stays as small as that input.

use dialect_core::mixed::{MixedIndex, MixedIndices};
use dialect_core::vector::{BroadcastOp, ExtractOp, ShapeCastOp, TransposeOp};
use ods_ir::{Builder, Context, Dim, Dims, Result, Type, Value};
use smallvec::SmallVec;

/// Distinct loops, in the order of a vector's dimensions.
pub(super) type Loops = SmallVec<[usize; 8]>;

/// What a value of the body is at each point.
#[derive(Clone)]
pub(super) struct Lanes {
    /// A vector with a dimension for each of `loops`. With no loops it is the scalar itself.
    pub(super) value: Value,
    pub(super) loops: Loops,
}

impl From<Value> for Lanes {
    fn from(value: Value) -> Self {
        Self { value, loops: Loops::new() }
    }
}

/// The extent of each loop.
pub(super) struct Space(Dims);

impl Space {
    pub(super) fn new(extents: Dims) -> Self {
        Self(extents)
    }

    pub(super) fn is_unit(&self, counter: usize) -> bool {
        self.0[counter] == Dim::fixed(1)
    }

    pub(super) fn vector_type(&self, ctx: &Context, loops: &[usize], element: Type) -> Type {
        ctx.vector_type(&loops.iter().map(|&counter| self.0[counter]).collect::<Dims>(), element)
    }

    /// The same values with exactly these dimensions, which may leave out only loops of one step.
    pub(super) fn arrange(
        &self,
        b: &mut Builder<'_>,
        lanes: &Lanes,
        loops: &[usize],
    ) -> Result<Value> {
        let (mut value, element) = (lanes.value, lanes.value.ty(b).element_type(b));
        let kept: Loops = lanes.loops.iter().copied().filter(|it| loops.contains(it)).collect();
        if kept.is_empty() && !lanes.loops.is_empty() {
            value = first_element(b, value)?;
        } else if kept != lanes.loops {
            value = ShapeCastOp::build(b, self.vector_type(b, &kept, element), value)?.result(b);
        }
        // A broadcast adds only leading dimensions.
        let mut order: Loops = loops.iter().copied().filter(|it| !kept.contains(it)).collect();
        order.extend_from_slice(&kept);
        if order != kept {
            value = BroadcastOp::build(b, self.vector_type(b, &order, element), value)?.result(b);
        }
        if order[..] != *loops {
            value = TransposeOp::build(b, value, &positions(loops, &order))?.result(b);
        }
        Ok(value)
    }
}

pub(super) fn first_element(b: &mut Builder<'_>, vector: Value) -> Result<Value> {
    let origin = MixedIndices::from_elem(MixedIndex::Static(0), vector.ty(b).rank(b).unwrap_or(0));
    Ok(ExtractOp::at(b, vector, &origin)?.result(b))
}

/// Where each of `wanted` is among `all`.
pub(super) fn positions(wanted: &[usize], all: &[usize]) -> SmallVec<[i64; 8]> {
    let position = |counter| all.iter().position(|other| other == counter);
    wanted.iter().filter_map(position).map(|at| at as i64).collect()
}

/// The loops that any of the values depends on: in the order of one that has them all, if any does.
pub(super) fn common_loops(values: &[Lanes]) -> Loops {
    let mut all: Loops = values.iter().flat_map(|lanes| lanes.loops.iter().copied()).collect();
    all.sort_unstable();
    all.dedup();
    let complete = values.iter().find(|lanes| lanes.loops.len() == all.len());
    complete.map_or(all, |lanes| lanes.loops.clone())
}

/// Whether a vector can have elements of this type.
pub(super) fn is_lane_type(ctx: &Context, ty: Type) -> bool {
    ty == Type::INDEX || ty.is_signless_integer(ctx) || ty.is_float(ctx)
}
