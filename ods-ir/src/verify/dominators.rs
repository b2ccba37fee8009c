//! Which blocks of a region every path to another block goes through.

use rustc_hash::FxHashMap;

use crate::{Block, Context, Region};

/// A region's dominator tree.
pub(crate) struct Dominators {
    /// The blocks that the entry reaches, each after its dominators, with its depth in the tree.
    /// A block's dominators are the latest earlier ones of each lesser depth.
    pub(crate) preorder: Vec<(Block, usize)>,
    /// The other blocks.
    pub(crate) unreachable: Vec<Block>,
}

impl Dominators {
    pub(crate) fn of(ctx: &Context, region: Region) -> Self {
        let search = Search::from_entry(ctx, region);
        let mut children = vec![Vec::new(); search.blocks.len()];
        for (node, dominator) in search.immediate_dominators().into_iter().enumerate().skip(1) {
            children[dominator].push(node);
        }
        let mut preorder = Vec::new();
        let mut pending = Vec::from_iter(search.blocks.first().map(|_| (0, 0)));
        while let Some((node, depth)) = pending.pop() {
            preorder.push((search.blocks[node], depth));
            pending.extend(children[node].iter().rev().map(|&child| (child, depth + 1)));
        }
        let others = region.blocks(ctx).iter().filter(|block| !search.numbers.contains_key(block));
        Self { preorder, unreachable: others.copied().collect() }
    }
}

/// A depth-first search, with blocks numbered in the order it finds them.
#[derive(Default)]
struct Search {
    blocks: Vec<Block>,
    numbers: FxHashMap<Block, usize>,
    parents: Vec<usize>,
    predecessors: Vec<Vec<usize>>,
}

impl Search {
    fn from_entry(ctx: &Context, region: Region) -> Self {
        let mut search = Self::default();
        let mut pending = Vec::from_iter(region.entry(ctx).map(|entry| (entry, 0)));
        while let Some((block, from)) = pending.pop() {
            let fresh = search.blocks.len();
            let node = *search.numbers.entry(block).or_insert(fresh);
            if node == fresh {
                search.blocks.push(block);
                search.parents.push(from);
                search.predecessors.push(Vec::new());
                let is_local =
                    |next: &&Block| next.is_live(ctx) && next.region(ctx) == Some(region);
                pending.extend(
                    block.successors(ctx).iter().rev().filter(is_local).map(|&next| (next, node)),
                );
            }
            search.predecessors[node].push(from);
        }
        search
    }

    /// Lengauer and Tarjan's algorithm with path compression, which no shape of graph makes slow.
    fn immediate_dominators(&self) -> Vec<usize> {
        let count = self.blocks.len();
        let nodes: Vec<usize> = (0..count).collect();
        let mut forest = Forest {
            ancestor: self.parents.clone(),
            best: nodes.clone(),
            semi: nodes,
            path: Vec::new(),
        };
        let (mut dominator, mut waiting) = (vec![0; count], vec![Vec::new(); count]);
        for node in (0..count).rev() {
            for below in std::mem::take(&mut waiting[node]) {
                let best = forest.best_on_path(below, node + 1);
                dominator[below] = if forest.semi[best] < node { best } else { node };
            }
            for &from in &self.predecessors[node] {
                let best = forest.best_on_path(from, node + 1);
                forest.semi[node] = forest.semi[node].min(forest.semi[best]);
            }
            waiting[forest.semi[node]].push(node);
        }
        for node in 1..count {
            if dominator[node] != forest.semi[node] {
                dominator[node] = dominator[dominator[node]];
            }
        }
        dominator
    }
}

struct Forest {
    ancestor: Vec<usize>,
    best: Vec<usize>,
    semi: Vec<usize>,
    path: Vec<usize>,
}

impl Forest {
    /// The node with the least semidominator on the way up from `node`, among those numbered
    /// `linked` or higher.
    fn best_on_path(&mut self, node: usize, linked: usize) -> usize {
        if node < linked {
            return node;
        }
        let mut top = node;
        while self.ancestor[top] >= linked {
            self.path.push(top);
            top = self.ancestor[top];
        }
        while let Some(lower) = self.path.pop() {
            let upper = self.ancestor[lower];
            if self.semi[self.best[upper]] < self.semi[self.best[lower]] {
                self.best[lower] = self.best[upper];
            }
            self.ancestor[lower] = self.ancestor[upper];
        }
        self.best[node]
    }
}
