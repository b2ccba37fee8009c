//! The loops of `scf`.

use dialect_core::scalar::ScalarType;
use dialect_core::{scf, tensor};
use ods_ir::{Context, Op, Result, Value, bail, ensure};

use super::{Table, table};
use crate::array::for_each_index;
use crate::frame::Moves;
use crate::plan::Run;
use crate::{Array, Datum, Indices, Machine};

pub(super) const OPS: Table = table! {
    scf::WhileOp => while_loop,
    scf::ParallelOp => parallel,
    scf::ForallOp => forall;
    scf::ForOp => for_loop
};

/// How often a loop runs. The bounds are sign- or zero-extended to 128 bits.
fn trip_count(is_empty: bool, lower: u128, upper: u128, step: u128) -> Result<u128> {
    if is_empty {
        return Ok(0);
    }
    ensure!(step.cast_signed() > 0, "has a step of {}, which is not positive", step.cast_signed());
    Ok(upper.wrapping_sub(lower).div_ceil(step))
}

fn for_loop(ctx: &Context, op: scf::ForOp) -> Result<Run> {
    let (ty, unsigned) = (ScalarType::of(ctx, op.step(ctx).ty(ctx))?, op.unsigned_cmp(ctx));
    let bounds = [op.lower_bound(ctx), op.upper_bound(ctx), op.step(ctx)];
    let body = op.body(ctx).entry(ctx).and_then(|block| Some((block, block.terminator(ctx)?)));
    let Some((block, end)) = body else { bail!("has no body") };
    let (variable, carried) = (op.induction_variable(ctx), op.carried(ctx));
    let enter = Moves::new(ctx, Some(*op), op.inits(ctx), carried);
    let repeat = Moves::new(ctx, Some(end), end.operands(ctx), carried);
    let leave = Moves::new(ctx, None, carried, op.results(ctx));
    Ok(Box::new(move |m| {
        let [lower, upper, step] = bounds.map(|bound| {
            let bits = ty.bits(m.scalar(bound));
            if unsigned { bits.value } else { bits.signed().cast_unsigned() }
        });
        let is_empty =
            if unsigned { lower >= upper } else { lower.cast_signed() >= upper.cast_signed() };
        let trips = u64::try_from(trip_count(is_empty, lower, upper, step)?).unwrap_or(u64::MAX);
        let (plan, depth, mut position) = (m.plan(block), m.depth, lower);
        enter.run(m)?;
        m.nested(|m| {
            for trip in 0..trips {
                m.meter.advance(depth, *op, trip, trips);
                m.set_scalar(variable, ty.wrap(position));
                m.run_steps(&plan)?;
                repeat.run(m)?;
                position = position.wrapping_add(step);
            }
            Ok(())
        })?;
        m.meter.advance(depth, *op, trips, trips);
        leave.run(m)
    }))
}

fn while_loop(m: &mut Machine<'_>, op: scf::WhileOp) -> Result<Vec<Datum>> {
    let mut carried = m.take_all(*op, op.inits(m.ctx));
    loop {
        carried = m.run_region(op.before(m.ctx), carried)?;
        if carried.remove(0).scalar()?.0 == 0 {
            return Ok(carried);
        }
        carried = m.run_region(op.after(m.ctx), carried)?;
    }
}

/// Calls `visit` with the induction variables of each trip of a nest of loops.
fn for_each_trip(
    [lower, upper, steps]: [Indices; 3],
    mut visit: impl FnMut(Vec<Datum>) -> Result,
) -> Result {
    let trips = (0..steps.len()).map(|dim| {
        let [first, end, step] = [&lower, &upper, &steps].map(|bounds| bounds[dim] as u128);
        let count = trip_count(lower[dim] >= upper[dim], first, end, step)?;
        Ok(i64::try_from(count).unwrap_or(i64::MAX))
    });
    for_each_index(&trips.collect::<Result<Indices>>()?, |trip| {
        let variable =
            |dim: usize| Datum::index(lower[dim].wrapping_add(trip[dim].wrapping_mul(steps[dim])));
        visit((0..trip.len()).map(variable).collect())
    })
}

fn parallel(m: &mut Machine<'_>, op: scf::ParallelOp) -> Result<Vec<Datum>> {
    let (ctx, body) = (m.ctx, op.body(m.ctx));
    let bounds = [
        m.indices(op.lower_bounds(ctx)),
        m.indices(op.upper_bounds(ctx)),
        m.indices(op.steps(ctx)),
    ];
    let reduce = body.entry(ctx).and_then(|block| block.terminator(ctx));
    let reductions = reduce.map_or(&[][..], |reduce| reduce.regions(ctx));
    let mut totals = m.take_all(*op, op.inits(ctx));
    for_each_trip(bounds, |variables| {
        let parts = m.run_region(body, variables)?;
        for ((total, part), &reduction) in
            std::mem::take(&mut totals).into_iter().zip(parts).zip(reductions)
        {
            totals.extend(m.run_region(reduction, vec![total, part])?);
        }
        Ok(())
    })?;
    Ok(totals)
}

/// Each trip sees the shared tensors as they were before the loop.
fn forall(m: &mut Machine<'_>, op: scf::ForallOp) -> Result<Vec<Datum>> {
    let (ctx, body) = (m.ctx, op.body(m.ctx));
    let [lower, upper, steps] = op.bounds(ctx).map(|bounds| m.resolve(&bounds));
    let before = m.take_all(*op, op.outputs(ctx));
    let after =
        before.iter().map(|shared| m.duplicate(shared.array()?)).collect::<Result<Vec<_>>>()?;
    let end = body.entry(ctx).and_then(|block| block.terminator(ctx));
    let updates: Vec<Op> =
        end.iter().flat_map(|end| end.blocks(ctx)).flat_map(|block| block.ops(ctx)).collect();
    for_each_trip([lower, upper, steps], |mut arguments| {
        arguments.extend_from_slice(&before);
        m.run_region(body, arguments)?;
        updates.iter().try_for_each(|&update| {
            update_shared(m, update, op.shared(ctx), &after)
                .map_err(|error| update.locate(ctx, error))
        })
    })?;
    Ok(after.into_iter().map(Datum::Array).collect())
}

fn update_shared(m: &mut Machine<'_>, update: Op, shared: &[Value], results: &[Array]) -> Result {
    let ctx = m.ctx;
    let Some(insert) = update.cast::<tensor::ParallelInsertSliceOp>(ctx) else {
        bail!("cannot be run: only 'tensor.parallel_insert_slice' can update a shared tensor");
    };
    let position = shared.iter().position(|&value| value == insert.dest(ctx));
    let Some(whole) = position.map(|position| &results[position]) else {
        bail!("updates no shared tensor")
    };
    let part = m.array(insert.source(ctx))?.clone();
    m.copy(&part, &m.view(whole, &insert.slice(ctx), insert.dropped_dims(ctx))?)
}
