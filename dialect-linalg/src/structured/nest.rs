//! The loops of a structured op, and how they index its operands.

use ods_affine::{AffineExpr, AffineMap};
use ods_ir::{Context, Dim, Op, Result, bail, counted, ensure};
use smallvec::{SmallVec, smallvec};

use super::{Names, shape_of};
use crate::IteratorType;

/// The loops of a structured op, and how they index its operands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoopNest {
    /// For each operand, the map from loop counters to subscripts.
    pub indexing_maps: Vec<AffineMap>,
    /// The type of each loop, outermost first.
    pub iterator_types: Vec<IteratorType>,
}

/// One dimension of one operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axis {
    /// A position among all operands.
    pub operand: usize,
    /// A position in the operand's shape.
    pub dimension: usize,
}

impl Axis {
    /// Its size in an op.
    pub fn size(self, ctx: &Context, op: Op) -> Dim {
        shape_of(ctx, op.operands(ctx)[self.operand])[self.dimension]
    }
}

impl LoopNest {
    /// A nest of `count` parallel loops.
    pub fn parallel(count: usize, indexing_maps: Vec<AffineMap>) -> Self {
        Self { indexing_maps, iterator_types: vec![IteratorType::Parallel; count] }
    }

    pub(super) fn subscripts(&self) -> impl Iterator<Item = (Axis, &AffineExpr)> {
        self.indexing_maps.iter().enumerate().flat_map(|(operand, map)| {
            let subscripts = map.results().iter().enumerate();
            subscripts.map(move |(dimension, subscript)| (Axis { operand, dimension }, subscript))
        })
    }

    /// Each subscript that is a loop counter alone, with that loop.
    pub(crate) fn lone_subscripts(&self) -> impl Iterator<Item = (Axis, usize)> {
        self.subscripts().filter_map(|(axis, subscript)| Some((axis, subscript.as_dim()?)))
    }

    pub(super) fn extent_sources(&self, ctx: &Context, op: Op) -> SmallVec<[Axis; 8]> {
        let mut sources: SmallVec<[Option<Axis>; 8]> = smallvec![None; self.iterator_types.len()];
        let is_dynamic = |axis: Axis| axis.size(ctx, op).is_dynamic();
        self.lone_subscripts().for_each(|(axis, counter)| {
            if sources[counter].is_none_or(|source| is_dynamic(source) && !is_dynamic(axis)) {
                sources[counter] = Some(axis);
            }
        });
        sources.iter().flatten().copied().collect()
    }

    /// Checks that the maps fit the loops and the operands' ranks, and give each loop an extent.
    pub(super) fn check(&self, ctx: &Context, op: Op) -> Result {
        let (operands, names) = (op.operands(ctx), Names::new(ctx, op));
        let (maps, loops) = (self.indexing_maps.len(), self.iterator_types.len());
        ensure!(
            maps == operands.len(),
            "has {}, but {}",
            counted(operands.len(), "operand"),
            counted(maps, "indexing map")
        );
        for (position, (map, &operand)) in self.indexing_maps.iter().zip(operands).enumerate() {
            let (name, dims) = (names.operand(position), map.dim_count());
            ensure!(map.symbol_count() == 0, "the indexing map of {name} must have no symbols");
            ensure!(
                dims == loops,
                "has {}, but the indexing map of {name} has {}",
                counted(loops, "loop"),
                counted(dims, "dimension")
            );
            let (rank, ty) = (map.results().len(), operand.ty(ctx).display(ctx));
            ensure!(
                shape_of(ctx, operand).len() == rank,
                "{name} must have rank {rank}, but is {ty}"
            );
        }
        let mut has_extent = vec![false; loops];
        self.lone_subscripts().for_each(|(_, counter)| has_extent[counter] = true);
        if let Some(counter) = has_extent.iter().position(|found| !found) {
            bail!(
                "{} has no extent: it is no operand's subscript on its own",
                names.counter(counter)
            );
        }
        Ok(())
    }
}
