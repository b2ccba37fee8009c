//! Moving, erasing and replacing ops.

use super::{Block, Op, Value, ValueList};
use crate::{Context, Location, Result, counted};

/// A place in a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InsertionPoint {
    /// Directly before an op that is in a block.
    Before(Op),
    /// After all ops of a block.
    End(Block),
}

impl InsertionPoint {
    /// Before all ops of a block.
    pub fn start(ctx: &Context, block: Block) -> Self {
        block.first_op(ctx).map_or(Self::End(block), Self::Before)
    }

    /// Directly after an op, if it is in a block.
    pub fn after(ctx: &Context, op: Op) -> Option<Self> {
        op.next(ctx).map(Self::Before).or_else(|| op.block(ctx).map(Self::End))
    }
}

impl Op {
    /// Takes it out of its block, if it is in one, and keeps it alive.
    #[inline]
    pub fn detach(self, ctx: &mut Context) {
        let data = &mut ctx.ir.ops[self.0];
        let Some(block) = data.block.take() else { return };
        let (previous, next) = (data.previous.take(), data.next.take());
        match previous {
            Some(previous) => ctx.ir.ops[previous].next = next,
            None => ctx.ir.blocks[block].first = next,
        }
        match next {
            Some(next) => ctx.ir.ops[next].previous = previous,
            None => ctx.ir.blocks[block].last = previous,
        }
    }

    /// Puts it at a place, taking it from where it was.
    ///
    /// # Panics
    /// If the place is inside the op itself, or before an op that is in no block.
    pub fn move_to(self, ctx: &mut Context, point: InsertionPoint) {
        let (block, next) = match point {
            InsertionPoint::Before(next) if next == self => return,
            InsertionPoint::Before(next) => {
                (next.block(ctx).expect("the op to insert before is in a block"), Some(next.0.id))
            }
            InsertionPoint::End(block) => (block, None),
        };
        if !self.regions(ctx).is_empty() {
            let inside_itself =
                block.parent_op(ctx).is_some_and(|parent| self.contains(ctx, parent));
            assert!(!inside_itself, "an op cannot move into its own regions");
        }
        self.detach(ctx);
        let (ir, id) = (&mut ctx.ir, self.0.id);
        let previous = match next {
            Some(next) => ir.ops[next].previous.replace(id),
            None => ir.blocks[block.0].last.replace(id),
        };
        match previous {
            Some(previous) => ir.ops[previous].next = Some(id),
            None => ir.blocks[block.0].first = Some(id),
        }
        let data = &mut ir.ops[id];
        (data.block, data.previous, data.next) = (Some(block.0.id), previous, next);
        ir.record(self);
    }

    /// Erases it, with all that is inside it.
    ///
    /// # Errors
    /// If another op uses one of its results. Nothing changes then.
    pub fn erase(self, ctx: &mut Context) -> Result {
        let users = self.results(ctx).iter().flat_map(|result| result.users(ctx));
        if let Some(user) = { users }.find(|&user| !self.contains(ctx, user)) {
            let error = self.error(ctx, "cannot be erased while its result is used");
            return Err(error.with_note(user.location(ctx).position(ctx), "the use is here"));
        }
        ctx.destroy_op(self);
        Ok(())
    }

    /// Makes the uses of its results uses of `values`, and erases it.
    ///
    /// # Errors
    /// If the counts differ, or a value would go with the op. Nothing changes then.
    pub fn replace(self, ctx: &mut Context, values: &[Value]) -> Result {
        let results = ValueList::from_slice(self.results(ctx));
        if results.len() != values.len() {
            let (have, given) = (results.len(), values.len());
            return Err(self.error(
                ctx,
                format!(
                    "has {}, so {} cannot replace it",
                    counted(have, "result"),
                    counted(given, "value")
                ),
            ));
        }
        let has_regions = !self.regions(ctx).is_empty();
        let own = |value: &Value| {
            value.defining_op(ctx) == Some(self) || has_regions && value.is_inside(ctx, self)
        };
        if values.iter().any(own) {
            return Err(self.error(ctx, "cannot be replaced by a value that it defines"));
        }
        for (result, &value) in results.into_iter().zip(values) {
            result.replace_all_uses(ctx, value);
        }
        ctx.destroy_op(self);
        Ok(())
    }

    /// Changes where it is said to come from.
    pub fn set_location(self, ctx: &mut Context, location: Location) {
        ctx.ir.ops[self.0].location = location;
    }

    /// Makes one successor another block.
    ///
    /// # Panics
    /// If the op has no such successor.
    pub fn set_successor(self, ctx: &mut Context, index: usize, block: Block) {
        let nested = ctx.ir.ops[self.0].nested.as_mut().expect("the op has successors");
        nested.successors[index] = block;
        ctx.ir.record(self);
    }
}

impl Block {
    /// Moves its ops, apart from a terminator, to a place outside it, with `arguments` standing for
    /// its own. Gives the terminator's operands.
    pub fn inline(
        self,
        ctx: &mut Context,
        point: InsertionPoint,
        arguments: &[Value],
    ) -> ValueList {
        for (own, &given) in ValueList::from_slice(self.arguments(ctx)).into_iter().zip(arguments) {
            own.replace_all_uses(ctx, given);
        }
        let terminator = self.terminator(ctx);
        while let Some(op) = self.first_op(ctx).filter(|&op| Some(op) != terminator) {
            op.move_to(ctx, point);
        }
        terminator.map(|end| ValueList::from_slice(end.operands(ctx))).unwrap_or_default()
    }
}
