//! What is worked out once for each block: how to run its ops, and when its arrays can go.

use std::rc::Rc;

use dialect_core::scalar::{Kernel, ScalarSemantics};
use ods_ir::{Block, Context, Error, Op, Trait, Value, ValueList};
use rustc_hash::FxHashMap;

use crate::machine::{AnyEvaluate, Evaluate};
use crate::ops::{self, Handler};
use crate::program::Program;

pub(crate) enum Action {
    /// A kernel, on numbers.
    Scalars(Kernel),
    /// A kernel, on each element of arrays.
    Elements(Kernel),
    Handler(Handler),
    Own(AnyEvaluate),
    /// The op cannot be run, which is an error only if it is reached.
    Refuse(Error),
}

impl Action {
    pub fn of(ctx: &Context, op: Op) -> Self {
        if let Some(own) = op.interface::<dyn Evaluate>(ctx) {
            return Self::Own(own);
        } else if let Some(handler) = ops::handler(ctx, op) {
            return Self::Handler(handler);
        }
        let mut values = op.operands(ctx).iter().chain(op.results(ctx));
        match op.interface::<dyn ScalarSemantics>(ctx).map(|op| op.kernel(ctx)) {
            Some(Ok(kernel)) if values.any(|&value| is_array(ctx, value)) => Self::Elements(kernel),
            Some(Ok(kernel)) => Self::Scalars(kernel),
            Some(Err(error)) => Self::Refuse(error),
            None => Self::Refuse(Error::new(
                "cannot be run: it is not a structured op, and implements neither 'ScalarSemantics' \
                 nor 'Evaluate'",
            )),
        }
    }
}

pub(crate) fn is_array(ctx: &Context, value: Value) -> bool {
    value.ty(ctx).is_shaped(ctx)
}

pub(crate) struct Step {
    pub op: Op,
    pub action: Action,
    /// The arrays that no later op reads.
    pub dying: ValueList,
}

pub(crate) struct BlockPlan {
    pub steps: Vec<Step>,
    pub terminator: Option<Op>,
}

#[derive(Default)]
pub(crate) struct Plans {
    blocks: FxHashMap<Block, Rc<BlockPlan>>,
    bodies: FxHashMap<Block, Option<Rc<Program>>>,
    /// For an array, the op that reads it last, if it does so once and as an operand.
    last_readers: FxHashMap<Value, Op>,
}

impl Plans {
    pub fn block(&mut self, ctx: &Context, block: Block) -> Rc<BlockPlan> {
        let plan = || Rc::new(plan_block(ctx, block, &mut self.last_readers));
        self.blocks.entry(block).or_insert_with(plan).clone()
    }

    /// The body of a structured op as a program, if it is simple enough.
    pub fn body(&mut self, ctx: &Context, block: Block) -> Option<Rc<Program>> {
        self.bodies
            .entry(block)
            .or_insert_with(|| Program::compile(ctx, block).map(Rc::new))
            .clone()
    }

    pub fn is_last_use(&self, op: Op, value: Value) -> bool {
        self.last_readers.get(&value) == Some(&op)
    }
}

fn plan_block(ctx: &Context, block: Block, last_readers: &mut FxHashMap<Value, Op>) -> BlockPlan {
    let terminator = block.last_op(ctx).filter(|op| op.has(ctx, Trait::Terminator));
    let step = |op| Step { op, action: Action::of(ctx, op), dying: ValueList::new() };
    let mut steps: Vec<_> = block.ops(ctx).filter(|&op| Some(op) != terminator).map(step).collect();

    let positions: FxHashMap<Op, usize> = block.ops(ctx).zip(0..).collect();
    let results = block.ops(ctx).flat_map(|op| op.results(ctx));
    for &value in block.arguments(ctx).iter().chain(results).filter(|&&value| is_array(ctx, value))
    {
        // Each reader, after the position of the op in this block that it is or is inside of.
        let readers = value.users(ctx).map(|user| {
            let mut around = std::iter::once(user).chain(user.ancestors(ctx));
            around.find_map(|op| positions.get(&op)).map(|&position| (position, user))
        });
        // A value that another block reads stays until it is defined again.
        let Some(readers) = readers.collect::<Option<Vec<_>>>() else { continue };
        let defined_at = value.defining_op(ctx).map_or(0, |op| positions[&op]);
        let last = readers.iter().map(|reader| reader.0).max().unwrap_or(defined_at);
        let mut at_last = readers.iter().filter(|reader| reader.0 == last);
        if let (Some(&(_, reader)), None) = (at_last.next(), at_last.next())
            && reader.block(ctx) == Some(block)
        {
            last_readers.insert(value, reader);
        }
        if let Some(step) = steps.get_mut(last) {
            step.dying.push(value);
        }
    }
    BlockPlan { steps, terminator }
}
