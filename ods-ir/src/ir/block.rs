//! Blocks and regions.

use super::arena::Key;
use super::storage::ARGUMENT;
use super::{Op, Value};
use crate::{Context, Location, Trait, Type};

/// A list of ops, with arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Block(pub(crate) Key);

/// A list of blocks inside an op.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Region(pub(crate) Key);

impl Block {
    /// Its arguments.
    #[inline]
    pub fn arguments(self, ctx: &Context) -> &[Value] {
        &ctx.ir.blocks[self.0].arguments
    }

    /// Adds an argument after the others.
    pub fn add_argument(self, ctx: &mut Context, ty: Type, location: Location) -> Value {
        let position = self.arguments(ctx).len() as u32;
        let value = ctx.ir.new_value(ty, Some(self.0.id), position | ARGUMENT);
        let data = &mut ctx.ir.blocks[self.0];
        data.arguments.push(value);
        data.argument_locations.push(location);
        value
    }

    /// Its first op.
    #[inline]
    pub fn first_op(self, ctx: &Context) -> Option<Op> {
        ctx.ir.blocks[self.0].first.map(|op| Op(ctx.ir.ops.key(op)))
    }

    /// Its last op.
    #[inline]
    pub fn last_op(self, ctx: &Context) -> Option<Op> {
        ctx.ir.blocks[self.0].last.map(|op| Op(ctx.ir.ops.key(op)))
    }

    /// Its last op, if that is a terminator.
    pub fn terminator(self, ctx: &Context) -> Option<Op> {
        self.last_op(ctx).filter(|op| op.has(ctx, Trait::Terminator))
    }

    /// Its ops, in order.
    #[inline]
    pub fn ops(self, ctx: &Context) -> impl Iterator<Item = Op> {
        std::iter::successors(self.first_op(ctx), |op| op.next(ctx))
    }

    /// Its ops apart from a terminator.
    pub fn ops_without_terminator(self, ctx: &Context) -> impl Iterator<Item = Op> {
        let terminator = self.terminator(ctx);
        self.ops(ctx).filter(move |&op| Some(op) != terminator)
    }

    /// The blocks that its last op may branch to.
    pub fn successors(self, ctx: &Context) -> &[Block] {
        self.last_op(ctx).map_or(&[], |last| last.successors(ctx))
    }

    /// The region that it is in.
    #[inline]
    pub fn region(self, ctx: &Context) -> Option<Region> {
        ctx.ir.blocks[self.0].region.map(|region| Region(ctx.ir.regions.key(region)))
    }

    /// The op that it is directly inside.
    #[inline]
    pub fn parent_op(self, ctx: &Context) -> Option<Op> {
        self.region(ctx)?.parent_op(ctx)
    }

    /// Whether it has not been erased.
    pub fn is_live(self, ctx: &Context) -> bool {
        ctx.ir.blocks.contains(self.0)
    }

    /// A small number that no other live block has, for tables on the side.
    #[inline]
    pub fn index(self) -> usize {
        self.0.id.index()
    }
}

impl Region {
    /// Its blocks, in order.
    #[inline]
    pub fn blocks(self, ctx: &Context) -> &[Block] {
        &ctx.ir.regions[self.0].blocks
    }

    /// Its first block.
    #[inline]
    pub fn entry(self, ctx: &Context) -> Option<Block> {
        self.blocks(ctx).first().copied()
    }

    /// Its first block's arguments.
    pub fn arguments(self, ctx: &Context) -> &[Value] {
        self.entry(ctx).map_or(&[], |entry| entry.arguments(ctx))
    }

    /// The op that it belongs to.
    #[inline]
    pub fn parent_op(self, ctx: &Context) -> Option<Op> {
        ctx.ir.regions[self.0].op.map(|op| Op(ctx.ir.ops.key(op)))
    }

    /// Whether it has not been erased.
    pub fn is_live(self, ctx: &Context) -> bool {
        ctx.ir.regions.contains(self.0)
    }

    /// Appends a block.
    ///
    /// # Panics
    /// If the block is in a region already.
    pub fn push_block(self, ctx: &mut Context, block: Block) {
        let earlier = ctx.ir.blocks[block.0].region.replace(self.0.id);
        assert!(earlier.is_none(), "a block belongs to one region");
        ctx.ir.regions[self.0].blocks.push(block);
    }

    /// Moves all blocks of another region to the end of this one.
    pub fn take_blocks(self, ctx: &mut Context, from: Region) {
        for block in std::mem::take(&mut ctx.ir.regions[from.0].blocks) {
            ctx.ir.blocks[block.0].region = None;
            self.push_block(ctx, block);
        }
    }

    /// Erases the chosen blocks, with their ops. No other block may refer to them.
    pub(crate) fn erase_blocks(self, ctx: &mut Context, chosen: impl Fn(Block) -> bool) {
        let blocks = &mut ctx.ir.regions[self.0].blocks;
        let erased = blocks.iter().copied().filter(|&block| chosen(block)).collect();
        blocks.retain(|block| !chosen(*block));
        ctx.free_blocks(erased);
    }
}
