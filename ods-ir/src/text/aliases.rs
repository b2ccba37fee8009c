//! Names and orders the aliases of a printed text as MLIR does.

use rustc_hash::FxHashMap;

use super::printer::Visit;
use crate::Context;
use crate::tables::Part;

/// One definition.
pub(super) struct Alias {
    pub(super) part: Part,
    pub(super) name: String,
    /// Whether it is written after the ops.
    pub(super) follows: bool,
}

/// A type or attribute that has an alias or holds something that does.
struct Node {
    part: Part,
    /// How many levels there are down to the deepest alias in it, or zero if it has none.
    height: usize,
    can_follow: bool,
}

struct Collector<'a> {
    ctx: &'a Context,
    nodes: Vec<Node>,
    indices: FxHashMap<Part, usize>,
}

impl Collector<'_> {
    /// Records `part` and what it holds, and gives its height.
    fn visit(&mut self, part: Part, can_follow: bool) -> usize {
        let summary = part.summary(self.ctx);
        if !summary.has_holes || summary.is_too_deep() {
            return 0;
        }
        let index = *self.indices.entry(part).or_insert(self.nodes.len());
        match self.nodes.get_mut(index) {
            Some(node) if can_follow || !node.can_follow => return node.height,
            Some(node) => node.can_follow = false,
            None => self.nodes.push(Node { part, height: 0, can_follow }),
        }
        let mut below = 0;
        part.for_each_part(self.ctx, &mut |inner| below = below.max(self.visit(inner, can_follow)));
        let counts = below > 0 || part.alias_prefix(self.ctx).is_some();
        self.nodes[index].height = below + usize::from(counts);
        self.nodes[index].height
    }
}

/// The definitions that the visits need, in the order that they are written.
pub(super) fn assign(ctx: &Context, visits: &[Visit]) -> Vec<Alias> {
    let mut collector = Collector { ctx, nodes: Vec::new(), indices: FxHashMap::default() };
    for visit in visits {
        collector.visit(visit.part, visit.can_follow);
    }
    let with_prefix = |node: Node| Some((node.part.alias_prefix(ctx)?, node));
    let mut nodes: Vec<_> = collector.nodes.into_iter().filter_map(with_prefix).collect();
    // `!` sorts before `#`, so at each height the types come first.
    nodes.sort_by_key(|(prefix, node)| (node.height, *prefix));
    let mut counts = FxHashMap::<&str, usize>::default();
    let name = |(prefix, node): (&'static str, Node)| {
        let count = counts.entry(prefix).or_default();
        let name = if *count == 0 { prefix.into() } else { format!("{prefix}{count}") };
        *count += 1;
        Alias { part: node.part, name, follows: node.can_follow }
    };
    nodes.into_iter().map(name).collect()
}
