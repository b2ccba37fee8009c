//! Verifying an op with all that is inside it: each op, its place, and what its operands can see.

use super::{Accepted, Dominators, check_whole};
use crate::limits::MAX_REGION_DEPTH;
use crate::{
    Block, Context, Error, Op, Region, Result, SymbolTables, Trait, Value, bail, ensure, parallel,
};

impl Op {
    /// Checks this op and all that is inside it, and gives the first fault.
    pub fn verify(self, ctx: &Context) -> Result {
        let mut verifier = Verifier::new(ctx, self);
        verifier.op(self, Place { depth: 0, isolation: 1, is_reachable: true })?;
        let mut tables = SymbolTables::default();
        verifier.symbol_users.into_iter().try_for_each(|op| {
            let checked = op
                .def(ctx)
                .hooks
                .verify_symbols
                .map_or(Ok(()), |verify| verify(ctx, op, &mut tables));
            checked.map_err(|error| op.locate(ctx, error))
        })
    }
}

#[derive(Clone, Copy)]
struct Place {
    depth: usize,
    /// One more for each isolated op around.
    isolation: u32,
    is_reachable: bool,
}

/// Ops are visited after those that dominate them. So a value can be used if it has been met and
/// its block is still open, which takes two lookups and no order among ops.
struct Verifier<'c> {
    ctx: &'c Context,
    root: Op,
    /// By value: one more than the index of its block, once its definition has been met.
    met_in: Vec<u32>,
    /// By that number: the block's isolation while it dominates the visit, else zero.
    open: Vec<u32>,
    symbol_users: Vec<Op>,
    accepted: Accepted,
}

impl<'c> Verifier<'c> {
    fn new(ctx: &'c Context, root: Op) -> Self {
        // Zeroed memory is mapped only as it is touched, so a small op in a large context is cheap.
        let (values, blocks) = match root.regions(ctx) {
            [] => (0, 0),
            _ => (ctx.ir.values.bound(), ctx.ir.blocks.bound()),
        };
        Self {
            ctx,
            root,
            met_in: vec![0; values],
            open: vec![0; blocks + 1],
            symbol_users: Vec::new(),
            accepted: Accepted::default(),
        }
    }

    fn op(&mut self, op: Op, place: Place) -> Result {
        let ctx = self.ctx;
        self.before_regions(op, place).map_err(|error| op.locate(ctx, error))?;
        let isolation = place.isolation + u32::from(op.has(ctx, Trait::IsolatedFromAbove));
        for &region in op.regions(ctx) {
            self.region(
                op,
                region,
                Place { depth: place.depth + 1, isolation, is_reachable: true },
            )?;
        }
        check_whole(ctx, op).map_err(|error| op.locate(ctx, error))
    }

    #[inline]
    fn before_regions(&mut self, op: Op, place: Place) -> Result {
        let ctx = self.ctx;
        for (index, &value) in op.operands(ctx).iter().enumerate() {
            ensure!(value.is_live(ctx), "operand #{index} was erased");
            if self
                .met_in
                .get(value.index())
                .is_none_or(|&block| self.open[block as usize] != place.isolation)
            {
                self.check_unseen(op, index, value, place)?;
            }
        }
        if op.has(ctx, Trait::Terminator) || !op.successors(ctx).is_empty() {
            check_branch(ctx, op)?;
        }
        ensure!(
            place.depth < MAX_REGION_DEPTH || op.regions(ctx).is_empty(),
            "nests regions past the limit of {MAX_REGION_DEPTH} levels"
        );
        if op.def(ctx).hooks.verify_symbols.is_some() {
            self.symbol_users.push(op);
        }
        self.accepted.check(ctx, op)
    }

    /// Says why an operand cannot be used, or lets it pass if it is from outside what is verified.
    #[cold]
    fn check_unseen(&self, op: Op, index: usize, value: Value, place: Place) -> Result {
        let ctx = self.ctx;
        let fault = |message: String| {
            Err(Error::new(message)
                .with_note(value.location(ctx).position(ctx), "it is defined here"))
        };
        let isolated = op.ancestors(ctx).find(|around| around.has(ctx, Trait::IsolatedFromAbove));
        if let Some(isolated) = isolated.filter(|&isolated| !value.is_inside(ctx, isolated)) {
            return fault(format!(
                "operand #{index} is from outside '{}', which is isolated",
                isolated.name(ctx)
            ));
        }
        let region = value.block(ctx).and_then(|block| block.region(ctx));
        let is_around = std::iter::once(op)
            .chain(op.ancestors(ctx))
            .any(|inner| inner.block(ctx).and_then(|block| block.region(ctx)) == region);
        if is_around && (!place.is_reachable || !value.is_inside(ctx, self.root)) {
            return Ok(());
        }
        fault(format!("operand #{index} is not defined on every path to this use"))
    }

    fn region(&mut self, op: Op, region: Region, place: Place) -> Result {
        let ctx = self.ctx;
        match *region.blocks(ctx) {
            [] => Ok(()),
            [block] => {
                // Nothing is known of an unregistered op, so it may be a graph.
                if op.has(ctx, Trait::GraphRegions) || !op.is_registered(ctx) {
                    self.open_whole(block, place);
                }
                let is_shared = op == self.root && op.has(ctx, Trait::GraphRegions);
                let checked =
                    if is_shared { self.share_out(block, place) } else { self.block(block, place) };
                self.open[block.index() + 1] = 0;
                checked
            }
            _ => self.control_flow(region, place),
        }
    }

    #[inline(never)]
    fn control_flow(&mut self, region: Region, place: Place) -> Result {
        let Dominators { preorder, unreachable } = Dominators::of(self.ctx, region);
        let mut dominators: Vec<Block> = Vec::new();
        for (block, depth) in preorder {
            dominators.drain(depth..).for_each(|left| self.open[left.index() + 1] = 0);
            dominators.push(block);
            self.block(block, place)?;
        }
        // No path leads to these, so every path to them has every definition.
        let all = region.blocks(self.ctx);
        if !unreachable.is_empty() {
            all.iter().for_each(|&block| self.open_whole(block, place));
        }
        unreachable
            .into_iter()
            .try_for_each(|block| self.block(block, Place { is_reachable: false, ..place }))?;
        all.iter().for_each(|block| self.open[block.index() + 1] = 0);
        Ok(())
    }

    fn block(&mut self, block: Block, place: Place) -> Result {
        let ctx = self.ctx;
        self.open[block.index() + 1] = place.isolation;
        self.meet(block, block.arguments(ctx));
        for op in block.ops(ctx) {
            self.op(op, place)?;
            self.meet(block, op.results(ctx));
        }
        Ok(())
    }

    /// Verifies a module's ops on several threads, if there are enough of them.
    #[inline(never)]
    fn share_out(&mut self, block: Block, place: Place) -> Result {
        let parts = parallel::map_chunks(&block.ops(self.ctx).collect::<Vec<_>>(), |ops| {
            let (met_in, open) = (self.met_in.clone(), self.open.clone());
            let (symbol_users, accepted) = Default::default();
            let mut verifier = Verifier { met_in, open, symbol_users, accepted, ..*self };
            ops.iter().try_for_each(|&op| verifier.op(op, place)).map(|()| verifier.symbol_users)
        });
        parts.into_iter().try_for_each(|users| users.map(|users| self.symbol_users.extend(users)))
    }

    fn open_whole(&mut self, block: Block, place: Place) {
        let ctx = self.ctx;
        self.open[block.index() + 1] = place.isolation;
        self.meet(block, block.arguments(ctx));
        block.ops(ctx).for_each(|op| self.meet(block, op.results(ctx)));
    }

    #[inline]
    fn meet(&mut self, block: Block, values: &[Value]) {
        for value in values {
            self.met_in[value.index()] = block.index() as u32 + 1;
        }
    }
}

fn check_branch(ctx: &Context, op: Op) -> Result {
    ensure!(op.next(ctx).is_none(), "must be the last op of its block");
    let region = op.block(ctx).and_then(|block| block.region(ctx));
    for (index, &target) in op.successors(ctx).iter().enumerate() {
        if !target.is_live(ctx) || target.region(ctx) != region {
            bail!("successor #{index} is not a block of this region");
        }
        ensure!(
            region.and_then(|region| region.entry(ctx)) != Some(target),
            "cannot branch to a region's first block"
        );
    }
    Ok(())
}
