//! Visiting the ops inside an op.

use super::{Block, Op};
use crate::{Context, OpHandle, Trait};

/// The walk keeps its own stack, so depth costs none of the thread's.
struct Walk<'c> {
    ctx: &'c Context,
    next: Option<Op>,
    /// The first op not yet visited, of each block that has one.
    pending: Vec<Op>,
    root: Op,
    enter_sealed: bool,
}

impl Iterator for Walk<'_> {
    type Item = Op;

    #[inline]
    fn next(&mut self) -> Option<Op> {
        let ctx = self.ctx;
        let op = self.next.or_else(|| self.pending.pop())?;
        self.next = op.next(ctx).filter(|_| op != self.root);
        if !op.regions(ctx).is_empty() && (self.enter_sealed || !op.has(ctx, Trait::SealedRegions))
        {
            self.pending.extend(self.next.take());
            self.pending.extend(op.blocks(ctx).rev().filter_map(|block| block.first_op(ctx)));
        }
        Some(op)
    }
}

impl Op {
    /// The blocks of all its regions.
    pub fn blocks(self, ctx: &Context) -> impl DoubleEndedIterator<Item = Block> {
        self.regions(ctx).iter().flat_map(|region| region.blocks(ctx)).copied()
    }

    /// This op and every op inside it, in the order of the text.
    pub fn walk(self, ctx: &Context) -> impl Iterator<Item = Op> {
        Walk { ctx, next: Some(self), pending: Vec::new(), root: self, enter_sealed: true }
    }

    /// The same without the ops in [sealed regions](Trait::SealedRegions): those that a pass may
    /// change.
    pub fn walk_unsealed(self, ctx: &Context) -> impl Iterator<Item = Op> {
        Walk { ctx, next: Some(self), pending: Vec::new(), root: self, enter_sealed: false }
    }

    /// Every `T` that [`walk_unsealed`](Self::walk_unsealed) meets, as a list, so that the IR can
    /// change while you go through it.
    pub fn find_all<T: OpHandle>(self, ctx: &Context) -> Vec<T> {
        self.walk_unsealed(ctx).filter_map(|op| op.cast(ctx)).collect()
    }
}
