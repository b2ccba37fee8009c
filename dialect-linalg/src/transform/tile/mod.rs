//! Splits an op into loops over smaller ops on slices.

mod window;

use dialect_core::affine;
use dialect_core::arith::AddIOp;
use dialect_core::mixed::{MixedIndex, MixedIndices};
use dialect_core::scf::ForOp;
use dialect_core::shaped::{self, Slice};
use dialect_core::tensor::InsertSliceOp;
use ods_affine::{AffineExpr, AffineMap};
use ods_ir::{Builder, Context, Dim, Op, Pass, PassOption, Result, Value, ValueList, ensure};
use smallvec::SmallVec;

use self::window::Window;
use super::analysis::{check_types, extent, is_empty, is_viewable};
use super::counted::{Bounds, end_of};
use super::order::Order;
use super::rebuild::{as_generic, read_counter, take_slice, with_operands};
use super::{Outcome, Refusal, apply_to_all};
use crate::{LoopNest, Structured};

/// The pass that runs [`tile`] on every structured op.
pub const TILE: Pass = Pass::with_options(
    "linalg-tile",
    "Splits structured ops into scf.for loops over tiles",
    &[PassOption {
        name: "tile-sizes",
        help: "A size for each loop from the outermost, as in 2,0,4; 0 leaves a loop whole",
    }],
    |options| {
        let sizes = options.list("tile-sizes")?;
        check_sizes(&sizes)?;
        Ok(Box::new(move |ctx, root| apply_to_all(ctx, root, |ctx, op| tile(ctx, op, &sizes))))
    },
);

/// What [`tile`] made.
#[derive(Clone, Debug)]
pub struct Tiled {
    /// The loops over the tiles, outermost first.
    pub loops: Vec<ForOp>,
    /// The structured op that computes one tile.
    pub op: Op,
}

/// Replaces an op with `scf.for` loops around a copy that works on slices of its operands.
///
/// `sizes[i]` is how many iterations of loop `i` a tile has. A loop stays whole if its size is
/// missing, zero, or at least its static extent. The copy is of the op's own kind, unless its body
/// reads a tiled loop's counter or a subscript runs backwards: then it is generic.
///
/// # Errors
/// Fails on a negative size. Refuses an op whose result the order of the tiles could change, and
/// one with a subscript or a layout for which a tile is no slice.
pub fn tile(ctx: &mut Context, op: &Structured, sizes: &[i64]) -> Outcome<Tiled> {
    check_sizes(sizes)?;
    let plan = Plan::new(ctx, op, sizes)?;
    let b = &mut Builder::before(ctx, **op);
    let tiled = plan.build(b, op)?;
    b.replace_with_op(**op, *tiled.loops[0])?;
    Ok(tiled)
}

fn check_sizes(sizes: &[i64]) -> Result {
    sizes.iter().try_for_each(|&size| {
        ensure!(size >= 0, "a tile size cannot be negative, but one is {size}");
        Ok(())
    })
}

/// How one loop of the op is split.
#[derive(Clone, Copy)]
struct Split {
    extent: Dim,
    /// The size of a full tile, unless the loop stays whole.
    step: Option<i64>,
}

impl Split {
    /// How many iterations a tile has, if all have as many.
    fn length(self) -> Option<i64> {
        let Some(step) = self.step else { return self.extent.get() };
        (step == 1 || self.extent.get()? % step == 0).then_some(step)
    }
}

/// All that is decided before the IR changes.
struct Plan {
    splits: SmallVec<[Split; 8]>,
    /// For each dimension of each operand, the part that a tile touches, unless that is all of it.
    windows: Vec<Vec<Option<Window>>>,
}

/// One tile: where it starts in each loop, and how many iterations of each it has.
struct Tile {
    starts: MixedIndices,
    lengths: MixedIndices,
}

impl Plan {
    fn new(ctx: &Context, op: &Structured, sizes: &[i64]) -> Outcome<Self> {
        let split = |(counter, extent): (usize, Dim)| {
            let divides = |&size: &i64| size > 0 && extent.get().is_none_or(|extent| size < extent);
            Split { extent, step: sizes.get(counter).copied().filter(divides) }
        };
        let splits: SmallVec<[Split; 8]> =
            op.static_loop_ranges(ctx).into_iter().enumerate().map(split).collect();
        Refusal::NothingToDo.unless(splits.iter().any(|split| split.step.is_some()))?;
        Refusal::NoIterations.unless(!is_empty(ctx, op))?;
        // Tiles come in the old order if only tiles of one iteration stand around the last split.
        Order::of(ctx, op).check(|loops| {
            let inner = loops.iter().skip_while(|&&counter| splits[counter].step == Some(1));
            inner.skip(1).all(|&counter| splits[counter].step.is_none())
        })?;

        let mut windows: Vec<Vec<_>> = Vec::new();
        for (operand, map) in op.indexing_maps().iter().enumerate() {
            let window = |subscript: &AffineExpr| {
                let moves = |(counter, split): (usize, &Split)| {
                    split.step.is_some() && subscript.uses_dim(counter)
                };
                let window = || {
                    Window::of(subscript, &splits).ok_or(Refusal::IrregularSubscript { operand })
                };
                splits.iter().enumerate().any(moves).then(window).transpose()
            };
            windows.push(map.results().iter().map(window).collect::<Result<_, _>>()?);
        }
        let plan = Self { splits, windows };
        check_types(ctx, op, |operand, ty| !plan.is_sliced(operand) || is_viewable(ctx, ty))?;
        Ok(plan)
    }

    fn is_sliced(&self, operand: usize) -> bool {
        self.windows[operand].iter().any(Option::is_some)
    }

    fn build(&self, b: &mut Builder<'_>, op: &Structured) -> Result<Tiled> {
        let mut wholes = ValueList::from_slice(op.operands(b));
        let first_carried = wholes.len() - op.results(b).len();
        let mut sizes = Vec::new();
        for (operand, &whole) in wholes.iter().enumerate() {
            sizes.push(self.outer_sizes(b, operand, whole)?);
        }
        let (loops, tile) = self.open_loops(b, op, &mut wholes[first_carried..])?;

        let (mut parts, mut slices) = (wholes.clone(), Vec::new());
        for (operand, part) in parts.iter_mut().enumerate() {
            let slice =
                self.is_sliced(operand).then(|| self.slice(b, operand, &sizes[operand], &tile));
            slices.push(slice.transpose()?);
            if let Some(slice) = &slices[operand] {
                *part = take_slice(b, *part, slice)?;
            }
        }
        let inner = self.build_op(b, op, &parts, &tile)?;

        let mut results = ValueList::from_slice(inner.results(b));
        for (operand, result) in (first_carried..).zip(&mut results) {
            if let Some(slice) = &slices[operand] {
                *result = InsertSliceOp::of_slice(b, *result, wholes[operand], slice)?.result(b);
            }
        }
        for &repeat in loops.iter().rev() {
            end_of(b, *repeat).set_operand_group(b, 0, &results)?;
            results = ValueList::from_slice(repeat.results(b));
        }
        Ok(Tiled { loops, op: inner })
    }

    /// The sizes of an operand that its slice needs, and zero for the others.
    fn outer_sizes(
        &self,
        b: &mut Builder<'_>,
        operand: usize,
        whole: Value,
    ) -> Result<MixedIndices> {
        let is_sliced = self.is_sliced(operand);
        let size = |(dimension, window): (usize, &Option<Window>)| {
            let is_needed = is_sliced && window.as_ref().is_none_or(Window::reaches_the_end);
            if is_needed { shaped::size(b, whole, dimension) } else { Ok(0.into()) }
        };
        self.windows[operand].iter().enumerate().map(size).collect()
    }

    /// Leaves the builder in the innermost loop, and `carried` as that loop has them.
    fn open_loops(
        &self,
        b: &mut Builder<'_>,
        op: &Structured,
        carried: &mut [Value],
    ) -> Result<(Vec<ForOp>, Tile)> {
        let zeros = MixedIndices::from_elem(0.into(), self.splits.len());
        let mut tile = Tile { starts: zeros.clone(), lengths: zeros };
        let mut tiled = SmallVec::<[(usize, i64); 8]>::new();
        for (counter, split) in self.splits.iter().enumerate() {
            let mut windows = self.windows.iter().flatten().flatten();
            if split.step.is_some() || windows.any(|window| window.spans(counter)) {
                tile.lengths[counter] = extent(b, op, counter)?;
            }
            tiled.extend(split.step.map(|step| (counter, step)));
        }
        let bounds =
            Bounds::new(b, tiled.iter().map(|&(counter, step)| (tile.lengths[counter], step)))?;
        let mut loops = Vec::new();
        for (at, &(counter, step)) in tiled.iter().enumerate() {
            let repeat = bounds.open_for(b, at, carried)?;
            carried.copy_from_slice(repeat.carried(b));
            let (start, end) = (repeat.induction_variable(b).into(), tile.lengths[counter]);
            tile.starts[counter] = start;
            tile.lengths[counter] = match self.splits[counter].length() {
                Some(length) => length.into(),
                None => {
                    let rest = (AffineExpr::Dim(1) - AffineExpr::Dim(0))?;
                    affine::min(b, &AffineMap::new(2, 0, [rest, step.into()]), &[start, end])?
                }
            };
            loops.push(repeat);
        }
        Ok((loops, tile))
    }

    fn slice(
        &self,
        b: &mut Builder<'_>,
        operand: usize,
        sizes: &[MixedIndex],
        tile: &Tile,
    ) -> Result<Slice> {
        let mut slice = Slice::at_origin(sizes);
        for (dimension, window) in self.windows[operand].iter().enumerate() {
            if let Some(window) = window {
                (slice.offsets[dimension], slice.sizes[dimension]) =
                    window.place(b, tile, sizes[dimension])?;
            }
        }
        Ok(slice)
    }

    /// Builds the op for one tile.
    fn build_op(
        &self,
        b: &mut Builder<'_>,
        op: &Structured,
        parts: &[Value],
        tile: &Tile,
    ) -> Result<Op> {
        let is_tiled = |counter: usize| self.splits[counter].step.is_some();
        let has_new_maps =
            self.windows.iter().flatten().flatten().any(|window| window.subscript.is_some());
        if !has_new_maps && !op.index_ops(b).any(|index| is_tiled(index.dim(b) as usize)) {
            return with_operands(b, op, parts);
        }
        let within_slice = |(map, windows): (&AffineMap, &Vec<Option<Window>>)| {
            let subscripts = map.results().iter().zip(windows).map(|(old, window)| {
                window.as_ref().and_then(|window| window.subscript.as_ref()).unwrap_or(old).clone()
            });
            AffineMap::new(map.dim_count(), 0, subscripts)
        };
        let indexing_maps =
            op.indexing_maps().iter().zip(&self.windows).map(within_slice).collect();
        let nest = LoopNest { indexing_maps, iterator_types: op.iterator_types().to_vec() };
        as_generic(b, op, parts, &nest, |b, counter| {
            if !is_tiled(counter) {
                return Ok(None);
            }
            let within = read_counter(b, counter)?.to_value(b)?;
            let start = tile.starts[counter].to_value(b)?;
            Ok(Some(AddIOp::build(b, within, start)?.result(b).into()))
        })
    }
}
