//! What is worked out once for each block: how to run its ops, and when its arrays can go.

use std::cell::Cell;
use std::rc::Rc;

use dialect_core::scalar::{Kernel, Scalar};
use ods_ir::{Block, Context, Op, Result, Trait, Value};
use rustc_hash::FxHashMap;

use crate::frame::{Frame, is_array};
use crate::{Machine, ops};

/// Runs one op, and defines its results.
pub(crate) type Run = Box<dyn Fn(&mut Machine<'_>) -> Result>;

pub(crate) enum Action {
    /// A kernel, and the places of its operands and results among the numbers.
    Kernel(Kernel, Box<[usize]>),
    /// A constant.
    Number(Value, Scalar),
    Run(Run),
}

pub(crate) struct Step {
    pub op: Op,
    pub action: Action,
    /// The arrays that no later op reads.
    pub dying: Vec<Value>,
}

pub(crate) struct BlockPlan {
    pub steps: Vec<Step>,
    pub terminator: Option<Op>,
    /// Only the entry block of an op that is isolated from above has one.
    pub scope: Option<Scope>,
}

/// What a recursive call has to keep.
pub(crate) struct Scope {
    pub numbers: Vec<Value>,
    pub is_running: Cell<bool>,
}

#[derive(Default)]
pub(crate) struct Plans {
    blocks: FxHashMap<Block, Rc<BlockPlan>>,
    /// For an array, the op that reads it last, if it does so once and as an operand.
    last_readers: FxHashMap<Value, Op>,
}

impl Plans {
    /// The plan of a block, for whose values `frame` then has room.
    pub fn block(&mut self, ctx: &Context, block: Block, frame: &mut Frame) -> Rc<BlockPlan> {
        let plan = self.blocks.entry(block).or_insert_with(|| {
            let terminator = block.terminator(ctx).filter(|op| op.has(ctx, Trait::Terminator));
            let steps = steps(ctx, block.ops(ctx).filter(|&op| Some(op) != terminator));
            let mut plan = BlockPlan { steps, terminator, scope: Scope::of(ctx, block) };
            plan.find_last_uses(ctx, block, &mut self.last_readers);
            let inner = plan.scope.iter().flat_map(|scope| scope.numbers.iter().copied());
            frame.make_room(values_of(ctx, block).chain(inner));
            Rc::new(plan)
        });
        plan.clone()
    }

    pub fn is_last_use(&self, op: Op, value: Value) -> bool {
        self.last_readers.get(&value) == Some(&op)
    }
}

fn steps(ctx: &Context, ops: impl Iterator<Item = Op>) -> Vec<Step> {
    ops.map(|op| Step { op, action: ops::action(ctx, op), dying: Vec::new() }).collect()
}

fn values_of(ctx: &Context, block: Block) -> impl Iterator<Item = Value> {
    block.arguments(ctx).iter().chain(block.ops(ctx).flat_map(|op| op.results(ctx))).copied()
}

impl Scope {
    fn of(ctx: &Context, block: Block) -> Option<Self> {
        let owner = block.parent_op(ctx).filter(|op| op.has(ctx, Trait::IsolatedFromAbove))?;
        (block.region(ctx)?.entry(ctx)? == block).then(|| {
            let inside = owner.walk(ctx).filter(|&op| op != owner);
            let blocks = std::iter::once(owner).chain(inside).flat_map(|op| op.blocks(ctx));
            let values = blocks.flat_map(|block| values_of(ctx, block));
            let numbers = values.filter(|&value| !is_array(ctx, value)).collect();
            Self { numbers, is_running: Cell::new(false) }
        })
    }
}

impl BlockPlan {
    /// The plan of ops that need not be in one block, for whose results `frame` then has room.
    pub fn sequence(ctx: &Context, ops: &[Op], frame: &mut Frame) -> Self {
        frame.make_room(ops.iter().flat_map(|op| op.results(ctx)).copied());
        Self { steps: steps(ctx, ops.iter().copied()), terminator: None, scope: None }
    }

    fn find_last_uses(
        &mut self,
        ctx: &Context,
        block: Block,
        last_readers: &mut FxHashMap<Value, Op>,
    ) {
        let positions: FxHashMap<Op, usize> = block.ops(ctx).zip(0..).collect();
        for value in values_of(ctx, block).filter(|&value| is_array(ctx, value)) {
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
            if let Some(step) = self.steps.get_mut(last) {
                step.dying.push(value);
            }
        }
    }
}
