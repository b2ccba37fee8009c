//! What follows from an op's kind, attributes, ranks and element types, worked out once.

use std::sync::{Arc, OnceLock};

use ods_ir::{Attr, AttrConstraint, Context, Op, Result, Type, bail, ensure};
use smallvec::SmallVec;

use super::{LoopNest, Structure, element_of, split_type};
use crate::{Formula, IndexingMaps, IteratorTypes};

pub(crate) struct Definition {
    pub(crate) nest: Arc<LoopNest>,
    /// The body, if the op's kind defines it.
    pub(crate) formula: Option<Arc<Formula>>,
    attrs: OnceLock<(Attr, Attr)>,
}

impl Definition {
    pub(crate) fn of(ctx: &Context, op: Op) -> Result<&Self> {
        let mut operands = SmallVec::<[(u32, Type); 6]>::new();
        for operand in op.operands(ctx) {
            let (shape, element) = split_type(ctx, operand.ty(ctx));
            operands.push((shape.len() as u32, element));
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
        Ok(Self { nest: Arc::new(nest), formula: formula.transpose()?, attrs: OnceLock::new() })
    }

    /// The `indexing_maps` and `iterator_types` of a generic op with the same nest.
    pub(crate) fn generic_attrs(&self, ctx: &Context) -> (Attr, Attr) {
        let LoopNest { indexing_maps, iterator_types } = &*self.nest;
        *self.attrs.get_or_init(|| {
            (IndexingMaps::make(ctx, indexing_maps), IteratorTypes::make(ctx, iterator_types))
        })
    }
}
