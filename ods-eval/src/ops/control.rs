//! `func`, `cf` and `scf`.

use dialect_core::scalar::ScalarType;
use dialect_core::{cf, func, scf, tensor};
use ods_ir::{Block, Op, Result, bail, ensure};

use super::{Handlers, handlers};
use crate::array::{Indices, for_each_index};
use crate::{Datum, Machine};

pub(super) const HANDLERS: Handlers = handlers! {
    func::CallOp => call,
    func::CallIndirectOp => call_indirect,
    func::ConstantOp => function_value,
    cf::AssertOp => assert,
    scf::ExecuteRegionOp => execute_region,
    scf::IfOp => if_else,
    scf::IndexSwitchOp => index_switch,
    scf::ForOp => for_loop,
    scf::WhileOp => while_loop,
    scf::ParallelOp => parallel,
    scf::ForallOp => forall,
};

/// Runs a terminator: the block that it goes to, if any, and the values that it passes on.
pub(crate) fn leave_block(m: &mut Machine<'_>, op: Op) -> Result<(Option<Block>, Vec<Datum>)> {
    let ctx = m.ctx;
    if op.successors(ctx).is_empty() {
        return Ok((None, m.take_all(op, op.operands(ctx))?));
    }
    let (block, values) = if let Some(branch) = op.cast::<cf::BranchOp>(ctx) {
        branch.target(ctx)
    } else if let Some(branch) = op.cast::<cf::CondBranchOp>(ctx) {
        branch.target(ctx, m.is_true(branch.condition(ctx))?)
    } else if let Some(switch) = op.cast::<cf::SwitchOp>(ctx) {
        let flag = m.export(&m.get(switch.flag(ctx))?.clone(), switch.flag(ctx).ty(ctx))?;
        switch
            .cases(ctx)
            .find(|case| case.0 == flag)
            .map_or(switch.default_target(ctx), |case| case.1)
    } else {
        bail!("cannot be run: only the branches of 'cf' can");
    };
    Ok((Some(block), m.take_all(op, values)?))
}

impl Machine<'_> {
    fn is_true(&self, condition: ods_ir::Value) -> Result<bool> {
        Ok(self.get(condition)?.scalar()?.0 != 0)
    }

    pub(crate) fn call(
        &mut self,
        function: func::FuncOp,
        arguments: Vec<Datum>,
    ) -> Result<Vec<Datum>> {
        let ctx = self.ctx;
        ensure!(
            !function.is_declaration(ctx),
            "cannot be run: '@{}' has no body",
            function.sym_name(ctx)
        );
        let callers = std::mem::take(&mut self.frame);
        let results = self.run_region(function.regions(ctx)[0], arguments);
        self.frame = callers;
        results
    }

    fn function(&mut self, user: Op, name: &str) -> Result<func::FuncOp> {
        let found = self.symbols.lookup(self.ctx, user, name).and_then(|op| op.cast(self.ctx));
        let Some(function) = found else { bail!("names '@{name}', which is no function") };
        Ok(function)
    }
}

fn call(m: &mut Machine<'_>, op: func::CallOp) -> Result<Vec<Datum>> {
    let function = m.function(*op, op.callee(m.ctx))?;
    let arguments = m.take_all(*op, op.arguments(m.ctx))?;
    m.call(function, arguments)
}

fn call_indirect(m: &mut Machine<'_>, op: func::CallIndirectOp) -> Result<Vec<Datum>> {
    let &Datum::Function(function) = m.get(op.callee(m.ctx))? else {
        bail!("calls what is no function")
    };
    let arguments = m.take_all(*op, op.arguments(m.ctx))?;
    m.call(function, arguments)
}

fn function_value(m: &mut Machine<'_>, op: func::ConstantOp) -> Result<Datum> {
    m.function(*op, op.value(m.ctx)).map(Datum::Function)
}

fn assert(m: &mut Machine<'_>, op: cf::AssertOp) -> Result {
    ensure!(m.is_true(op.condition(m.ctx))?, "failed: {}", op.message(m.ctx));
    Ok(())
}

fn execute_region(m: &mut Machine<'_>, op: scf::ExecuteRegionOp) -> Result<Vec<Datum>> {
    m.run_region(op.body(m.ctx), Vec::new())
}

fn if_else(m: &mut Machine<'_>, op: scf::IfOp) -> Result<Vec<Datum>> {
    m.run_region(op.region_for(m.ctx, m.is_true(op.condition(m.ctx))?), Vec::new())
}

fn index_switch(m: &mut Machine<'_>, op: scf::IndexSwitchOp) -> Result<Vec<Datum>> {
    m.run_region(op.region_for(m.ctx, m.index(op.operands(m.ctx)[0])?), Vec::new())
}

/// How often a loop runs. The bounds are sign- or zero-extended to 128 bits.
fn trip_count(is_empty: bool, lower: u128, upper: u128, step: u128) -> Result<u128> {
    if is_empty {
        return Ok(0);
    }
    ensure!(step.cast_signed() > 0, "has a step of {}, which is not positive", step.cast_signed());
    Ok(upper.wrapping_sub(lower).div_ceil(step))
}

fn for_loop(m: &mut Machine<'_>, op: scf::ForOp) -> Result<Vec<Datum>> {
    let (ctx, unsigned) = (m.ctx, op.unsigned_cmp(m.ctx));
    let ty = ScalarType::of(ctx, op.step(ctx).ty(ctx))?;
    let read = |value| {
        let bits = ty.bits(m.get(value)?.scalar()?);
        Result::<_>::Ok(if unsigned { bits.value } else { bits.signed().cast_unsigned() })
    };
    let (lower, upper, step) =
        (read(op.lower_bound(ctx))?, read(op.upper_bound(ctx))?, read(op.step(ctx))?);
    let is_empty =
        if unsigned { lower >= upper } else { lower.cast_signed() >= upper.cast_signed() };
    let mut carried = m.take_all(*op, op.inits(ctx))?;
    for trip in 0..trip_count(is_empty, lower, upper, step)? {
        carried.insert(0, Datum::Scalar(ty.wrap(lower.wrapping_add(trip * step))));
        carried = m.run_region(op.body(ctx), carried)?;
    }
    Ok(carried)
}

fn while_loop(m: &mut Machine<'_>, op: scf::WhileOp) -> Result<Vec<Datum>> {
    let mut carried = m.take_all(*op, op.inits(m.ctx))?;
    loop {
        carried = m.run_region(op.before(m.ctx), carried)?;
        if carried.remove(0).scalar()?.0 == 0 {
            return Ok(carried);
        }
        carried = m.run_region(op.after(m.ctx), carried)?;
    }
}

/// Calls `visit` with the induction variables of each trip of a nest of loops.
pub(super) fn for_each_trip(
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
        m.indices(op.lower_bounds(ctx))?,
        m.indices(op.upper_bounds(ctx))?,
        m.indices(op.steps(ctx))?,
    ];
    let reduce = body.entry(ctx).and_then(|block| block.terminator(ctx));
    let reductions = reduce.map_or(&[][..], |reduce| reduce.regions(ctx));
    let mut totals = m.take_all(*op, op.inits(ctx))?;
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
    let before = m.take_all(*op, op.outputs(ctx))?;
    let after =
        before.iter().map(|shared| m.duplicate(shared.array()?)).collect::<Result<Vec<_>>>()?;
    let end = body.entry(ctx).and_then(|block| block.terminator(ctx));
    let updates: Vec<Op> =
        end.iter().flat_map(|end| end.blocks(ctx)).flat_map(|block| block.ops(ctx)).collect();
    for_each_trip([lower?, upper?, steps?], |mut arguments| {
        arguments.extend_from_slice(&before);
        m.run_region(body, arguments)?;
        updates.iter().try_for_each(|&update| {
            update_shared(m, update, op.shared(ctx), &after)
                .map_err(|error| update.locate(ctx, error))
        })
    })?;
    Ok(after.into_iter().map(Datum::Array).collect())
}

fn update_shared(
    m: &mut Machine<'_>,
    update: Op,
    shared: &[ods_ir::Value],
    results: &[crate::Array],
) -> Result {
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
