//! Calls and choices: `func`, `cf`, and what is no loop in `scf`.

use dialect_core::scalar::Elements;
use dialect_core::{cf, func, scf};
use ods_ir::{Block, Context, Op, Result, Value, bail, ensure};

use super::{Table, table};
use crate::frame::Moves;
use crate::plan::Run;
use crate::{Datum, Machine};

pub(super) const OPS: Table = table! {
    func::CallOp => call,
    func::CallIndirectOp => call_indirect,
    func::ConstantOp => function_value,
    cf::AssertOp => assert,
    scf::ExecuteRegionOp => execute_region,
    scf::IndexSwitchOp => index_switch;
    scf::IfOp => if_else
};

/// The block that a terminator goes to, if any, and the values that it passes on.
pub(crate) fn leave_block<'c>(m: &mut Machine<'c>, op: Op) -> Result<(Option<Block>, &'c [Value])> {
    let ctx = m.ctx;
    if op.successors(ctx).is_empty() {
        return Ok((None, op.operands(ctx)));
    }
    let (block, values) = if let Some(branch) = op.cast::<cf::BranchOp>(ctx) {
        branch.target(ctx)
    } else if let Some(branch) = op.cast::<cf::CondBranchOp>(ctx) {
        branch.target(ctx, m.is_true(branch.condition(ctx)))
    } else if let Some(switch) = op.cast::<cf::SwitchOp>(ctx) {
        let (flag, ty) = (m.scalar(switch.flag(ctx)), switch.flag(ctx).ty(ctx));
        let is_chosen =
            |value| Elements::of(ctx, value, ty).and_then(|it| it.splat()) == Some(flag);
        let chosen = switch.cases(ctx).find(|case| is_chosen(case.0));
        chosen.map_or(switch.default_target(ctx), |case| case.1)
    } else {
        bail!("cannot be run: only the branches of 'cf' can");
    };
    Ok((Some(block), values))
}

impl Machine<'_> {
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
        self.run_region(function.regions(ctx)[0], arguments)
    }

    fn function(&mut self, user: Op, name: &str) -> Result<func::FuncOp> {
        let found = self.symbols.lookup(self.ctx, user, name).and_then(|op| op.cast(self.ctx));
        let Some(function) = found else { bail!("names '@{name}', which is no function") };
        Ok(function)
    }
}

fn call(m: &mut Machine<'_>, op: func::CallOp) -> Result<Vec<Datum>> {
    let function = m.function(*op, op.callee(m.ctx))?;
    let arguments = m.take_all(*op, op.arguments(m.ctx));
    m.call(function, arguments)
}

fn call_indirect(m: &mut Machine<'_>, op: func::CallIndirectOp) -> Result<Vec<Datum>> {
    let Datum::Function(function) = m.get(op.callee(m.ctx)) else {
        bail!("calls what is no function")
    };
    let arguments = m.take_all(*op, op.arguments(m.ctx));
    m.call(function, arguments)
}

fn function_value(m: &mut Machine<'_>, op: func::ConstantOp) -> Result<Datum> {
    m.function(*op, op.value(m.ctx)).map(Datum::Function)
}

fn assert(m: &mut Machine<'_>, op: cf::AssertOp) -> Result {
    ensure!(m.is_true(op.condition(m.ctx)), "failed: {}", op.message(m.ctx));
    Ok(())
}

fn execute_region(m: &mut Machine<'_>, op: scf::ExecuteRegionOp) -> Result<Vec<Datum>> {
    m.run_region(op.body(m.ctx), Vec::new())
}

fn if_else(ctx: &Context, op: scf::IfOp) -> Result<Run> {
    let branches = [false, true].map(|condition| {
        let block = op.region_for(ctx, condition).entry(ctx)?;
        let end = block.terminator(ctx)?;
        Some((block, Moves::new(ctx, Some(end), end.operands(ctx), op.results(ctx))))
    });
    let condition = op.condition(ctx);
    Ok(Box::new(move |m| {
        let Some((block, yields)) = &branches[usize::from(m.is_true(condition))] else {
            return Ok(());
        };
        let plan = m.plan(*block);
        m.nested(|m| m.run_steps(&plan))?;
        yields.run(m)
    }))
}

fn index_switch(m: &mut Machine<'_>, op: scf::IndexSwitchOp) -> Result<Vec<Datum>> {
    m.run_region(op.region_for(m.ctx, m.index(op.operands(m.ctx)[0])), Vec::new())
}
