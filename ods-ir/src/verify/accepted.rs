//! Remembering which combinations of kind, attributes and types have passed their checks.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{check_operands, check_parts};
use crate::{Attr, Context, Op, OpDef, PropertiesId, Result, Type};

const SLOTS: usize = 256;
const MOST_VALUES: usize = 4;

/// All that the checks of an op can see, if its kind has only rules about types.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Signature {
    def: &'static OpDef,
    properties: PropertiesId,
    operands: u32,
    types: [Option<Type>; MOST_VALUES],
}

impl Signature {
    #[inline]
    fn of(ctx: &Context, op: Op) -> Option<Self> {
        let (def, operands, results) = (op.def(ctx), op.operands(ctx), op.results(ctx));
        if !def.has_only_type_rules
            || operands.len() + results.len() > MOST_VALUES
            || op.discardable(ctx) != Attr::EMPTY_DICTIONARY
        {
            return None;
        }
        let mut types = [None; MOST_VALUES];
        for (ty, value) in types.iter_mut().zip(operands) {
            *ty = Some(value.ty(ctx));
        }
        for (ty, value) in types[operands.len()..].iter_mut().zip(results) {
            *ty = Some(value.ty(ctx));
        }
        Some(Self {
            def,
            properties: op.properties_id(ctx),
            operands: operands.len() as u32,
            types,
        })
    }
}

/// Programs repeat a few scalar ops very often. A newer signature pushes an older one out.
#[derive(Default)]
pub(crate) struct Accepted(Vec<Option<Signature>>);

impl Accepted {
    /// [`check_operands`] and [`check_parts`], unless an op just like this one has passed them.
    #[inline]
    pub(crate) fn check(&mut self, ctx: &Context, op: Op) -> Result {
        let check = || check_operands(ctx, op).and_then(|()| check_parts(ctx, op));
        let Some(signature) = Signature::of(ctx, op) else { return check() };
        let slot = FxBuildHasher.hash_one(signature) as usize % SLOTS;
        if self.0.get(slot) != Some(&Some(signature)) {
            check()?;
            if ctx.interfaces_of(signature.def).all(|interface| interface.verify.is_none()) {
                self.0.resize(SLOTS, None);
                self.0[slot] = Some(signature);
            }
        }
        Ok(())
    }
}
