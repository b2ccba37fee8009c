//! Copying ops and regions.

use rustc_hash::FxHashMap;

use super::storage::Nested;
use super::{Block, InsertionPoint, Op, Region, Value, ValueList};
use crate::Context;

/// What stands for each value and block in a copy. One that is not listed stands for itself.
#[derive(Clone, Debug, Default)]
pub struct Mapping {
    values: FxHashMap<Value, Value>,
    blocks: FxHashMap<Block, Block>,
}

impl Mapping {
    /// A mapping that changes nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Lets `to` stand for `from`.
    pub fn insert(&mut self, from: Value, to: Value) {
        self.values.insert(from, to);
    }

    /// Lets each of `to` stand for the value at its position in `from`.
    pub fn insert_all(&mut self, from: &[Value], to: &[Value]) {
        self.values.extend(from.iter().copied().zip(to.iter().copied()));
    }

    /// What stands for a value.
    pub fn get(&self, value: Value) -> Value {
        self.values.get(&value).copied().unwrap_or(value)
    }

    /// What stands for each of some values.
    pub fn get_all(&self, values: &[Value]) -> ValueList {
        values.iter().map(|&value| self.get(value)).collect()
    }
}

impl Op {
    /// Makes a copy, in no block, of this op and all that is inside it. Operands go through the
    /// mapping, which gains the copy's values.
    pub fn clone_with(self, ctx: &mut Context, mapping: &mut Mapping) -> Op {
        let mut regions = Vec::new();
        let copy = self.clone_shell(ctx, mapping, &mut regions);
        ctx.ir.attach_operands(copy, &mapping.get_all(self.operands(ctx)));
        clone_regions(ctx, mapping, regions);
        copy
    }

    /// A copy with no operands and with empty regions, which are added to `regions`.
    fn clone_shell(
        self,
        ctx: &mut Context,
        mapping: &mut Mapping,
        regions: &mut Vec<(Region, Region)>,
    ) -> Op {
        let attrs = (self.properties_id(ctx), self.discardable(ctx));
        let copy = ctx.ir.new_op(self.def(ctx), self.location(ctx), attrs, &[]);
        ctx.ir.attach_results(copy, &ctx.types_of(self.results(ctx)));
        mapping.insert_all(self.results(ctx), copy.results(ctx));
        if ctx.ir.ops[self.0].nested.is_some() {
            let target = |block| mapping.blocks.get(block).copied().unwrap_or(*block);
            let successors = self.successors(ctx).iter().map(target).collect();
            let empty = (0..self.regions(ctx).len()).map(|_| ctx.create_region()).collect();
            ctx.ir.attach_nested(copy, Nested { regions: empty, successors });
            regions
                .extend(self.regions(ctx).iter().copied().zip(copy.regions(ctx).iter().copied()));
        }
        copy
    }
}

impl Region {
    /// Appends copies of this region's blocks to another. Operands go through the mapping, which
    /// gains the copies' values.
    pub fn clone_into(self, ctx: &mut Context, target: Region, mapping: &mut Mapping) {
        clone_regions(ctx, mapping, vec![(self, target)]);
    }
}

fn clone_regions(ctx: &mut Context, mapping: &mut Mapping, mut regions: Vec<(Region, Region)>) {
    let mut copies = Vec::new();
    while let Some((source, target)) = regions.pop() {
        let blocks = source.blocks(ctx).to_vec();
        for &block in &blocks {
            let copy = ctx.create_block(&[], crate::Location::UNKNOWN);
            for argument in ValueList::from_slice(block.arguments(ctx)) {
                let (ty, location) = (argument.ty(ctx), argument.location(ctx));
                mapping.insert(argument, copy.add_argument(ctx, ty, location));
            }
            target.push_block(ctx, copy);
            mapping.blocks.insert(block, copy);
        }
        for block in blocks {
            let (end, mut next) =
                (InsertionPoint::End(mapping.blocks[&block]), block.first_op(ctx));
            while let Some(op) = next {
                let copy = op.clone_shell(ctx, mapping, &mut regions);
                copy.move_to(ctx, end);
                copies.push((op, copy));
                next = op.next(ctx);
            }
        }
    }
    // Operands come last, because a use can stand before its definition.
    for (op, copy) in copies {
        ctx.ir.attach_operands(copy, &mapping.get_all(op.operands(ctx)));
    }
}
