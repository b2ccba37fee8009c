//! Checks every size that the types give against the loops.

use ods_affine::AffineExpr;
use ods_ir::{Context, Dim, Error, Op, Result, bail, ensure};
use smallvec::{SmallVec, smallvec};

use super::{Axis, Definition, Names, shape_of};

/// Each loop's extent, as far as it is known.
type Extents = SmallVec<[Dim; 8]>;

pub(super) fn check_sizes(ctx: &Context, op: Op, definition: &Definition) -> Result {
    let nest = &definition.nest;
    let mut extents = Extents::from_elem(Dim::DYNAMIC, nest.iterator_types.len());
    let extents = &mut extents[..];
    for (operand, (map, &value)) in nest.indexing_maps.iter().zip(op.operands(ctx)).enumerate() {
        let sizes = map.results().iter().zip(shape_of(ctx, value));
        for (dimension, (subscript, &size)) in sizes.enumerate() {
            let Some(counter) = subscript.as_dim() else { continue };
            if extents[counter].is_dynamic() {
                extents[counter] = size;
            } else if !extents[counter].is_compatible(size) {
                let source = nest.extent_sources(ctx, op)[counter];
                return Err(disagreement(ctx, op, counter, source, Axis { operand, dimension }));
            }
        }
    }
    if definition.compound_axes.is_empty() {
        return Ok(());
    }
    let space = Space::new(extents);
    definition.compound_axes.iter().try_for_each(|&axis| {
        let subscript = &nest.indexing_maps[axis.operand].results()[axis.dimension];
        space.check_reach(Names::new(ctx, op), axis, subscript, axis.size(ctx, op).get())
    })
}

/// Checks that the dimensions that one loop indexes are all dynamic or all static.
pub(crate) fn check_identical_sizes(ctx: &Context, op: Op) -> Result {
    let nest = &Definition::of(ctx, op)?.nest;
    let sources = nest.extent_sources(ctx, op);
    let differs =
        |&(axis, counter): &(Axis, usize)| axis.size(ctx, op) != sources[counter].size(ctx, op);
    match nest.lone_subscripts().find(differs) {
        Some((axis, counter)) => Err(disagreement(ctx, op, counter, sources[counter], axis)),
        None => Ok(()),
    }
}

#[cold]
fn disagreement(ctx: &Context, op: Op, counter: usize, source: Axis, other: Axis) -> Error {
    let names = Names::new(ctx, op);
    let size =
        |axis: Axis| Dim::get(axis.size(ctx, op)).map_or("?".to_owned(), |size| size.to_string());
    Error::new(format!(
        "{} has size {}, but {} has size {}, and {} runs over both",
        names.axis(other),
        size(other),
        names.axis(source),
        size(source),
        names.counter(counter)
    ))
}

/// The iterations that are sure to run, given that a loop of unknown extent runs at least once.
struct Space {
    first: SmallVec<[i64; 8]>,
    /// Each counter's last value, which is -1 for a loop that does not run.
    last: SmallVec<[i64; 8]>,
    is_empty: bool,
    is_static: bool,
}

impl Space {
    fn new(extents: &[Dim]) -> Self {
        let last: SmallVec<_> =
            extents.iter().map(|extent| extent.get().map_or(0, |extent| extent - 1)).collect();
        let is_static = !extents.contains(&Dim::DYNAMIC);
        Self { first: smallvec![0; last.len()], is_empty: last.contains(&-1), is_static, last }
    }

    fn check_reach(
        &self,
        names: Names<'_>,
        axis: Axis,
        subscript: &AffineExpr,
        size: Option<i64>,
    ) -> Result {
        // An empty space reaches nothing, but MLIR still tries the corners of a static one.
        if self.is_empty && (!self.is_static || size.is_none_or(|size| size == 0)) {
            return Ok(());
        }
        let (axis, shown) = (names.axis(axis), || names.subscript(subscript));
        let Some((least, greatest)) = self.reach(subscript) else {
            bail!("the subscript {} in {axis} overflows or divides by zero", shown());
        };
        ensure!(
            least >= 0,
            "the subscript {} in {axis} reaches {least}, which is below zero",
            shown()
        );
        if let Some(size) = size.filter(|&size| size <= greatest) {
            bail!("{axis} has size {size}, but its subscript {} reaches {greatest}", shown());
        }
        Ok(())
    }

    /// The least and the greatest value that the subscript is known to take.
    fn reach(&self, subscript: &AffineExpr) -> Option<(i64, i64)> {
        let bounds = |counter: usize| Some((0, self.last[counter]));
        if !self.is_empty
            && let Some(range) = subscript.range(&bounds).filter(|range| range.exact)
        {
            return Some((range.min, range.max));
        }
        let (first, last) =
            (subscript.evaluate(&self.first, &[])?, subscript.evaluate(&self.last, &[])?);
        Some((first.min(last), first.max(last)))
    }
}
