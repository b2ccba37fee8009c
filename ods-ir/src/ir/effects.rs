//! What an op does to memory.

use super::{Op, Value};
use crate::def::Flags;
use crate::{Context, Effect, Slot, Trait};

impl Op {
    /// Reports each effect of this op, and of the ops inside it if they count, with the value that
    /// it is on. Says whether that is all: `false` means that the op may do anything.
    pub fn effects(self, ctx: &Context, report: &mut dyn FnMut(Effect, Option<Value>)) -> bool {
        self.all_that_count(ctx, |op| op.own_effects(ctx, report))
    }

    /// Whether this op, and the ops inside it whose effects count as its own, pass a test. It
    /// stops at the first that fails, and tries a block's ops before any inside them.
    fn all_that_count(self, ctx: &Context, mut test: impl FnMut(Op) -> bool) -> bool {
        let is_recursive = |op: &Op| op.has(ctx, Trait::RecursiveMemoryEffects);
        if !test(self) {
            return false;
        }
        let (mut next, mut pending) = (Some(self).filter(is_recursive), Vec::new());
        while let Some(outer) = next {
            for op in outer.blocks(ctx).flat_map(|block| block.ops(ctx)) {
                if !test(op) {
                    return false;
                }
                pending.extend(Some(op).filter(is_recursive));
            }
            next = pending.pop();
        }
        true
    }

    fn own_effects(self, ctx: &Context, report: &mut dyn FnMut(Effect, Option<Value>)) -> bool {
        let def = self.def(ctx);
        if let Some(effects) = def.hooks.effects {
            effects(ctx, self, report);
            return true;
        }
        if !def.flags.has(Flags::DECLARES_EFFECTS) {
            return def.has(Trait::Pure) || def.has(Trait::RecursiveMemoryEffects);
        }
        for declared in def.traits {
            let &Trait::Effect(effect, target) = declared else { continue };
            let values = match target {
                Some(Slot::Operand(group)) => self.operand_group(ctx, group),
                Some(Slot::Result(group)) => self.result_group(ctx, group),
                Some(Slot::Attr(_)) | None => {
                    report(effect, None);
                    continue;
                }
            };
            values.iter().for_each(|&value| report(effect, Some(value)));
        }
        true
    }

    /// Whether every effect that it may have passes a test.
    pub fn only_effects(
        self,
        ctx: &Context,
        allowed: impl Fn(Effect, Option<Value>) -> bool,
    ) -> bool {
        self.all_that_count(ctx, |op| {
            let mut all = true;
            op.own_effects(ctx, &mut |effect, value| all &= allowed(effect, value)) && all
        })
    }

    /// Whether it does nothing to memory.
    #[inline]
    pub fn is_pure(self, ctx: &Context) -> bool {
        self.only_effects(ctx, |_, _| false)
    }

    /// Whether erasing it changes nothing: its results are unused, and it only reads, or allocates
    /// what it defines.
    pub fn is_dead(self, ctx: &Context) -> bool {
        let own = |value: Value| value.defining_op(ctx) == Some(self) || value.is_inside(ctx, self);
        !self.results(ctx).iter().any(|result| result.is_used(ctx))
            && !self.has(ctx, Trait::Terminator)
            && !self.has(ctx, Trait::Symbol)
            && self.only_effects(ctx, |effect, value| match effect {
                Effect::Read => true,
                Effect::Allocate => value.is_some_and(own),
                Effect::Write | Effect::Free => false,
            })
    }
}
