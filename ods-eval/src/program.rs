//! The body of a structured op as a list of kernels over numbered registers.

use dialect_core::scalar::{Elements, Fault, Kernel, Scalar};
use dialect_linalg::IndexOp;
use ods_ir::{Block, Context, Error, Op, Result, Value};
use rustc_hash::FxHashMap;

use crate::plan::{Action, is_array};

struct Instruction {
    op: Op,
    kernel: Kernel,
    slots: Vec<usize>,
}

/// The first registers are the block's arguments.
#[derive(Default)]
pub(crate) struct Program {
    /// The registers at the start, with the constants in place.
    pub registers: Vec<Scalar>,
    /// The register of each value from outside the body.
    pub captures: Vec<(usize, Value)>,
    /// The register of each loop index that is used, with its loop.
    pub indices: Vec<(usize, usize)>,
    /// The register of each yielded value.
    pub yields: Vec<usize>,
    instructions: Vec<Instruction>,
}

impl Program {
    /// `None` if the block has anything but ops on numbers.
    pub fn compile(ctx: &Context, block: Block) -> Option<Self> {
        let mut program = Self::default();
        let mut known = FxHashMap::default();
        let mut slots_of = |program: &mut Self, values: &[Value]| -> Option<Vec<usize>> {
            let slot = |&value: &Value| {
                let register =
                    *known.entry(value).or_insert_with(|| program.add_register(ctx, block, value));
                (!is_array(ctx, value)).then_some(register)
            };
            values.iter().map(slot).collect()
        };
        slots_of(&mut program, block.arguments(ctx))?;
        for op in block.ops_without_terminator(ctx) {
            let slots = slots_of(&mut program, &[op.operands(ctx), op.results(ctx)].concat())?;
            if let Some(index) = op.cast::<IndexOp>(ctx) {
                program.indices.push((slots[0], index.dim(ctx) as usize));
            } else if let &[result] = op.results(ctx)
                && let Some(attr) = result.constant(ctx)
            {
                program.registers[slots[0]] = Elements::of(ctx, attr, result.ty(ctx))?.splat()?;
            } else if let Action::Scalars(kernel) = Action::of(ctx, op) {
                program.instructions.push(Instruction { op, kernel, slots });
            } else {
                return None;
            }
        }
        program.yields = slots_of(&mut program, block.terminator(ctx)?.operands(ctx))?;
        Some(program)
    }

    fn add_register(&mut self, ctx: &Context, block: Block, value: Value) -> usize {
        if value.block(ctx) != Some(block) {
            self.captures.push((self.registers.len(), value));
        }
        self.registers.push(Scalar::default());
        self.registers.len() - 1
    }

    #[inline]
    pub fn run(&self, ctx: &Context, registers: &mut [Scalar]) -> Result {
        for Instruction { op, kernel, slots } in &self.instructions {
            compute(kernel, registers, slots).map_err(|error| op.locate(ctx, error))?;
        }
        Ok(())
    }
}

/// Runs a kernel. A result that may be anything is zero.
#[inline]
pub(crate) fn compute(kernel: &Kernel, registers: &mut [Scalar], slots: &[usize]) -> Result {
    match kernel.run(registers, slots) {
        Ok(()) => {}
        Err(Fault::Poison) => registers[slots[slots.len() - 1]] = Scalar::default(),
        Err(fault) => return Err(Error::new(fault.to_string())),
    }
    Ok(())
}
