//! Nests of `scf` loops that count from zero.

use dialect_core::mixed::MixedIndex;
use dialect_core::scf::{ForOp, ParallelOp, YieldOp};
use ods_ir::{Builder, Context, InsertionPoint, Op, Result, Value, ValueList};
use smallvec::SmallVec;

/// The bounds of the loops of a nest, as values that are made before the first loop.
pub(super) struct Bounds {
    zero: Value,
    ends: ValueList,
    steps: ValueList,
}

impl Bounds {
    /// Takes the end and the step of each loop. Equal numbers share one constant.
    pub(super) fn new(
        b: &mut Builder<'_>,
        loops: impl IntoIterator<Item = (MixedIndex, i64)>,
    ) -> Result<Self> {
        let mut made = SmallVec::<[(MixedIndex, Value); 8]>::new();
        let mut value = |index: MixedIndex| -> Result<Value> {
            if let Some(&(_, value)) = made.iter().find(|known| known.0 == index) {
                return Ok(value);
            }
            index.to_value(b).inspect(|&value| made.push((index, value)))
        };
        let mut bounds =
            Self { zero: value(0.into())?, ends: ValueList::new(), steps: ValueList::new() };
        for (end, step) in loops {
            bounds.ends.push(value(end)?);
            bounds.steps.push(value(step.into())?);
        }
        Ok(bounds)
    }

    /// Builds one loop, which yields what it carries, and moves the builder into it.
    pub(super) fn open_for(
        &self,
        b: &mut Builder<'_>,
        at: usize,
        inits: &[Value],
    ) -> Result<ForOp> {
        let repeat =
            ForOp::build(b, self.zero, self.ends[at], self.steps[at], inits, |b, arguments| {
                YieldOp::build(b, &arguments[1..]).map(drop)
            })?;
        enter(b, *repeat);
        Ok(repeat)
    }

    /// Builds some loops as one `scf.parallel`, and moves the builder into it.
    pub(super) fn open_parallel(
        &self,
        b: &mut Builder<'_>,
        loops: std::ops::Range<usize>,
    ) -> Result<ParallelOp> {
        let zeros = ValueList::from_elem(self.zero, loops.len());
        let (ends, steps) = (&self.ends[loops.clone()], &self.steps[loops]);
        let grid = ParallelOp::build(b, &zeros, ends, steps, &[], |_, _| Ok(()))?;
        enter(b, *grid);
        Ok(grid)
    }
}

/// The op that ends the body of a loop.
pub(super) fn end_of(ctx: &Context, repeat: Op) -> Op {
    let body = repeat.regions(ctx)[0].entry(ctx);
    body.and_then(|body| body.terminator(ctx)).expect("a loop that was built has a terminator")
}

fn enter(b: &mut Builder<'_>, repeat: Op) {
    b.set_point(InsertionPoint::Before(end_of(b, repeat)));
}
