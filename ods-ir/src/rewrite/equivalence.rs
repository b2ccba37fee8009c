//! Whether two ops compute the same.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use crate::{Context, Mapping, Op, Trait, Value};

impl Op {
    /// Whether two ops are of one kind, with the same attributes, operands and result types, and
    /// with regions that differ only in which values they define. Locations do not count.
    pub fn is_equivalent(self, ctx: &Context, other: Op) -> bool {
        if self.regions(ctx).is_empty() {
            return same_shell(ctx, self, other) && same_operands(ctx, self, other, |value| value);
        }
        let (mut mapping, mut theirs) = (Mapping::new(), other.walk(ctx));
        // Equal shells have equal nesting, so the two walks stay in step.
        self.walk(ctx).all(|ours| {
            let Some(theirs) = theirs.next().filter(|&theirs| same_shell(ctx, ours, theirs)) else {
                return false;
            };
            for (our_block, their_block) in ours.blocks(ctx).zip(theirs.blocks(ctx)) {
                mapping.insert_all(our_block.arguments(ctx), their_block.arguments(ctx));
            }
            mapping.insert_all(ours.results(ctx), theirs.results(ctx));
            same_operands(ctx, ours, theirs, |value| mapping.get(value))
        })
    }
}

fn same_types(ctx: &Context, ours: &[Value], theirs: &[Value]) -> bool {
    ours.iter().map(|value| value.ty(ctx)).eq(theirs.iter().map(|value| value.ty(ctx)))
}

fn same_shell(ctx: &Context, a: Op, b: Op) -> bool {
    let identity =
        |op: Op| (op.def(ctx), op.properties_id(ctx), op.discardable(ctx), op.regions(ctx).len());
    identity(a) == identity(b)
        && a.successors(ctx) == b.successors(ctx)
        && same_types(ctx, a.results(ctx), b.results(ctx))
        && a.regions(ctx).iter().zip(b.regions(ctx)).all(|(a, b)| {
            match (a.blocks(ctx), b.blocks(ctx)) {
                ([], []) => true,
                ([a], [b]) => {
                    same_types(ctx, a.arguments(ctx), b.arguments(ctx))
                        && a.ops(ctx).count() == b.ops(ctx).count()
                }
                _ => false,
            }
        })
}

fn same_operands(ctx: &Context, a: Op, b: Op, counterpart: impl Fn(Value) -> Value) -> bool {
    let (ours, theirs) = (a.operands(ctx).iter().map(|&value| counterpart(value)), b.operands(ctx));
    ours.clone().eq(theirs.iter().copied())
        || theirs.len() == 2
            && a.has(ctx, Trait::Commutative)
            && ours.rev().eq(theirs.iter().copied())
}

/// Equal for equivalent ops.
pub(super) fn fingerprint(ctx: &Context, op: Op) -> u64 {
    let mut hasher = FxHasher::default();
    (op.def(ctx), op.properties_id(ctx), op.discardable(ctx)).hash(&mut hasher);
    op.results(ctx).iter().for_each(|result| result.ty(ctx).hash(&mut hasher));
    match *op.operands(ctx) {
        [a, b] if op.has(ctx, Trait::Commutative) => (a.min(b), a.max(b)).hash(&mut hasher),
        ref operands => operands.hash(&mut hasher),
    }
    if !op.has(ctx, Trait::SealedRegions) {
        for block in op.blocks(ctx) {
            for inner in block.ops(ctx) {
                // Ops often differ only in a value that their bodies take from outside.
                let outer =
                    inner.operands(ctx).iter().filter(|value| value.block(ctx) != Some(block));
                let captured = outer.fold(0, |sum: usize, value| sum.wrapping_add(value.index()));
                (inner.def(ctx), inner.properties_id(ctx), captured).hash(&mut hasher);
            }
        }
    }
    hasher.finish()
}
