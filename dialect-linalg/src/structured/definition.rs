//! What follows from an op's kind, attributes, ranks and element types, worked out once.

use std::sync::{Arc, OnceLock};

use ods_ir::{Attr, AttrConstraint, Context, Op, Result, Type, TypeKind, bail, ensure};
use smallvec::SmallVec;

use super::{Axis, LoopNest, Structure, element_of};
use crate::{Formula, IndexingMaps, IteratorTypes};

pub(crate) struct Definition {
    pub(crate) nest: Arc<LoopNest>,
    /// The body, if the op's kind defines it.
    pub(crate) formula: Option<Arc<Formula>>,
    /// The dimensions whose subscript is more than a loop counter.
    pub(super) compound_axes: Vec<Axis>,
    attrs: OnceLock<(Attr, Attr)>,
    /// The verdict on everything but sizes and results, for ops whose body is the formula verbatim.
    pub(super) usual_verdict: OnceLock<Result>,
}

/// An operand's type without its sizes.
#[derive(PartialEq, Eq, Hash)]
struct Outline {
    /// Twice the rank, plus one for a tensor or two for a buffer. Zero is for any other type.
    container: u32,
    element: Type,
}

impl Outline {
    fn of(ctx: &Context, ty: Type) -> Self {
        let (container, element) = match ty.kind(ctx) {
            TypeKind::Tensor(tensor) => (2 * tensor.shape.len() + 1, tensor.element),
            TypeKind::MemRef(buffer) => (2 * buffer.shape.len() + 2, buffer.element),
            _ => (0, ty),
        };
        Self { container: container as u32, element }
    }
}

impl Definition {
    pub(crate) fn of(ctx: &Context, op: Op) -> Result<&Self> {
        let mut operands = SmallVec::<[Outline; 6]>::new();
        for operand in op.operands(ctx) {
            operands.push(Outline::of(ctx, operand.ty(ctx)));
        }
        let key = (op.def(ctx), op.properties_id(ctx), operands);
        ctx.remember(key, || Self::work_out(ctx, op)).as_ref().map_err(Clone::clone)
    }

    fn work_out(ctx: &Context, op: Op) -> Result<Self> {
        let Some(structure) = op.table::<Structure>(ctx) else { bail!("is not a structured op") };
        let nest = (structure.loop_nest)(ctx, op)?;
        ensure!(!op.operands(ctx).is_empty(), "needs at least one operand");
        nest.check(ctx, op)?;
        for family in (structure.families)(ctx, op) {
            family.check_nest(ctx, op, &nest)?;
        }
        let formula = structure.formula.map(|write| {
            let elements = op.operands(ctx).iter().map(|&operand| element_of(ctx, operand));
            let mut formula = Formula::new(elements.collect());
            write(ctx, op, &mut formula).map(|()| Arc::new(formula))
        });
        let compound = nest.subscripts().filter(|(_, subscript)| subscript.as_dim().is_none());
        Ok(Self {
            compound_axes: compound.map(|(axis, _)| axis).collect(),
            nest: Arc::new(nest),
            formula: formula.transpose()?,
            attrs: OnceLock::new(),
            usual_verdict: OnceLock::new(),
        })
    }

    /// The `indexing_maps` and `iterator_types` of a generic op with the same nest.
    pub(crate) fn generic_attrs(&self, ctx: &Context) -> (Attr, Attr) {
        let LoopNest { indexing_maps, iterator_types } = &*self.nest;
        *self.attrs.get_or_init(|| {
            (IndexingMaps::make(ctx, indexing_maps), IteratorTypes::make(ctx, iterator_types))
        })
    }
}
