//! Removing ops that repeat an earlier one.

use hashbrown::HashTable;

use super::Pass;
use super::equivalence::fingerprint;
use crate::verify::Dominators;
use crate::{Block, Context, Effect, Op, Region, Result, Trait, ValueList};

/// `--cse`: see [`cse`].
pub const CSE: Pass = Pass::new("cse", "Remove ops that repeat an earlier one", |ctx, module| {
    cse(ctx, module).map(drop)
});

/// Replaces each op inside `root` by an equal one that dominates it, if they are pure, or only
/// read with no write between them in one block. Unused ops go too. Says whether anything changed.
pub fn cse(ctx: &mut Context, root: Op) -> Result<bool> {
    let mut run = Run::default();
    run.regions(ctx, root, 0)?;
    Ok(run.changed)
}

#[derive(Clone, Copy)]
struct Known {
    hash: u64,
    op: Op,
    /// Ops are equal only within one era: an isolated region if they are pure, and a stretch of a
    /// block with no write if they read.
    era: u64,
}

#[derive(Default)]
struct Run {
    /// The ops that dominate the visit, as a stack, and an index into it.
    known: Vec<Known>,
    index: HashTable<usize>,
    eras: u64,
    /// How many of the ops visited so far may write, less those whose effects stay inside another.
    writers: usize,
    changed: bool,
}

impl Run {
    fn new_era(&mut self) -> u64 {
        self.eras += 1;
        self.eras
    }

    fn regions(&mut self, ctx: &mut Context, op: Op, mut isolation: u64) -> Result {
        if op.regions(ctx).is_empty() || op.has(ctx, Trait::SealedRegions) {
            return Ok(());
        }
        if op.has(ctx, Trait::IsolatedFromAbove) || !op.is_registered(ctx) {
            isolation = self.new_era();
        }
        (0..op.regions(ctx).len())
            .try_for_each(|index| self.region(ctx, op.regions(ctx)[index], isolation))
    }

    fn region(&mut self, ctx: &mut Context, region: Region, isolation: u64) -> Result {
        let outer = self.known.len();
        if let &[block] = region.blocks(ctx) {
            self.block(ctx, block, isolation)?;
        } else {
            let mut marks = vec![outer];
            for (block, depth) in Dominators::of(ctx, region).preorder {
                marks.truncate(depth + 1);
                self.forget(marks[depth]);
                self.block(ctx, block, isolation)?;
                marks.push(self.known.len());
            }
        }
        self.forget(outer);
        Ok(())
    }

    fn block(&mut self, ctx: &mut Context, block: Block, isolation: u64) -> Result {
        let (mut next, mut memory) = (block.first_op(ctx), self.new_era());
        while let Some(op) = next {
            next = op.next(ctx);
            let writers = self.writers;
            self.regions(ctx, op, isolation)?;
            if !op.has(ctx, Trait::RecursiveMemoryEffects) {
                self.writers = writers;
            }
            // Asking each op of a nest for its effects would search the inner ones again and again.
            if self.writers > writers {
                memory = self.new_era();
                continue;
            }
            if op.is_dead(ctx) {
                self.changed = true;
                ctx.destroy_op(op);
                continue;
            }
            if op.results(ctx).is_empty() && op.has(ctx, Trait::Terminator) {
                break;
            }
            let (mut reads, mut writes, mut allocates) = (false, false, false);
            let is_known = op.effects(ctx, &mut |effect, _| match effect {
                Effect::Read => reads = true,
                Effect::Write | Effect::Free => writes = true,
                Effect::Allocate => allocates = true,
            });
            if writes || !is_known {
                self.writers += 1;
                memory = self.new_era();
            } else if !allocates && !op.results(ctx).is_empty() && !op.has(ctx, Trait::Terminator) {
                self.share(ctx, op, if reads { memory } else { isolation })?;
            }
        }
        Ok(())
    }

    fn share(&mut self, ctx: &mut Context, op: Op, era: u64) -> Result {
        let (hash, known) =
            (fingerprint(ctx, op) ^ era.wrapping_mul(0x9e37_79b9_7f4a_7c15), &mut self.known);
        let is_equal = |&at: &usize| {
            known[at].hash == hash && known[at].era == era && known[at].op.is_equivalent(ctx, op)
        };
        if let Some(&at) = self.index.find(hash, is_equal) {
            self.changed = true;
            return op.replace(ctx, &ValueList::from_slice(known[at].op.results(ctx)));
        }
        known.push(Known { hash, op, era });
        self.index.insert_unique(hash, known.len() - 1, |&at| known[at].hash);
        Ok(())
    }

    fn forget(&mut self, keep: usize) {
        for (position, known) in (keep..).zip(self.known.drain(keep..)) {
            if let Ok(entry) = self.index.find_entry(known.hash, |&at| at == position) {
                entry.remove();
            }
        }
    }
}
