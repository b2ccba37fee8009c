//! What is computed at each point of a loop nest, as a list of kernels over registers.

use dialect_core::scalar::{Fault, Kernel, Scalar};
use dialect_linalg::IndexOp;
use ods_ir::{Block, Context, Error, Op, Result, Value};
use rustc_hash::FxHashMap;

use crate::frame::is_number;
use crate::ops;
use crate::plan::Action;

/// How many points a program can compute at once.
pub(crate) const LANES: usize = 64;

/// A value at each of [`LANES`] points, by the position of the first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Register(pub usize);

impl Register {
    /// The register of the operand at this position.
    pub fn argument(position: usize) -> Self {
        Self(position * LANES)
    }
}

struct Instruction {
    op: Op,
    kernel: Kernel,
    slots: Vec<usize>,
}

#[derive(Default)]
pub(crate) struct Program {
    /// How many numbers all registers hold.
    pub size: usize,
    pub constants: Vec<(Register, Scalar)>,
    /// The values from outside the body.
    pub captures: Vec<(Register, Value)>,
    /// The loop indices that are used.
    pub indices: Vec<(Register, usize)>,
    /// What is stored in each of the last operands.
    pub yields: Vec<Register>,
    instructions: Vec<Instruction>,
}

impl Program {
    /// An empty program, with a register for each of its `N` operands.
    pub fn new<const N: usize>() -> (Self, [Register; N]) {
        (Self::with_arguments(N), std::array::from_fn(Register::argument))
    }

    fn with_arguments(count: usize) -> Self {
        Self { size: count * LANES, ..Self::default() }
    }

    /// One kernel, from `inputs` operands to `outputs` more.
    pub fn of_kernel(op: Op, kernel: Kernel, inputs: usize, outputs: usize) -> Self {
        let registers = (0..inputs + outputs).map(Register::argument);
        let mut program = Self::with_arguments(inputs + outputs);
        let results: Vec<_> = (0..outputs).map(|_| program.add_register()).collect();
        let slots = registers.take(inputs).chain(results.iter().copied()).map(|it| it.0).collect();
        program.instructions.push(Instruction { op, kernel, slots });
        program.yielding(&results)
    }

    /// The body of a structured op. `None` if it has anything but ops on numbers.
    pub fn of_body(ctx: &Context, block: Block) -> Option<Self> {
        let arguments = block.arguments(ctx);
        let mut program = Self::with_arguments(arguments.len());
        let mut known: FxHashMap<Value, Register> =
            arguments.iter().copied().zip((0..).map(Register::argument)).collect();
        let mut registers_of = |program: &mut Self, values: &[Value]| -> Option<Vec<Register>> {
            let register = |&value: &Value| {
                let register = known.entry(value).or_insert_with(|| {
                    let register = program.add_register();
                    let is_captured = value.block(ctx) != Some(block);
                    program.captures.extend(is_captured.then_some((register, value)));
                    register
                });
                is_number(ctx, value).then_some(*register)
            };
            values.iter().map(register).collect()
        };
        registers_of(&mut program, arguments)?;
        for op in block.ops_without_terminator(ctx) {
            let registers =
                registers_of(&mut program, &[op.operands(ctx), op.results(ctx)].concat())?;
            match (
                op.cast::<IndexOp>(ctx),
                op.regions(ctx).is_empty().then(|| ops::action(ctx, op))?,
            ) {
                (Some(index), _) => program.indices.push((registers[0], index.dim(ctx) as usize)),
                (_, Action::Number(_, number)) => program.constants.push((registers[0], number)),
                (_, Action::Kernel(kernel, _)) => {
                    let slots = registers.iter().map(|register| register.0).collect();
                    program.instructions.push(Instruction { op, kernel, slots });
                }
                (_, Action::Run(_)) => return None,
            }
        }
        let yields = registers_of(&mut program, block.terminator(ctx)?.operands(ctx))?;
        Some(program.yielding(&yields))
    }

    /// Adds a kernel that has one result. Its faults are blamed on `op`.
    pub fn push(&mut self, op: Op, kernel: Kernel, operands: &[Register]) -> Register {
        let result = self.add_register();
        let slots = operands.iter().chain([&result]).map(|register| register.0).collect();
        self.instructions.push(Instruction { op, kernel, slots });
        result
    }

    pub fn yielding(self, yields: &[Register]) -> Self {
        Self { yields: yields.to_vec(), ..self }
    }

    fn add_register(&mut self) -> Register {
        self.size += LANES;
        Register(self.size - LANES)
    }

    pub fn reads(&self, register: Register) -> bool {
        self.yields.contains(&register)
            || self.instructions.iter().any(|instruction| instruction.slots.contains(&register.0))
    }

    #[inline]
    pub fn run(&self, ctx: &Context, registers: &mut [Scalar], lanes: usize) -> Result {
        for Instruction { op, kernel, slots } in &self.instructions {
            compute(kernel, registers, slots, lanes).map_err(|error| op.locate(ctx, error))?;
        }
        Ok(())
    }
}

/// Runs a kernel. A result that may be anything is zero.
#[inline]
pub(crate) fn compute(
    kernel: &Kernel,
    registers: &mut [Scalar],
    slots: &[usize],
    lanes: usize,
) -> Result {
    #[cold]
    fn refuse(fault: Fault) -> Error {
        Error::new(fault.to_string())
    }
    match kernel.run(registers, slots, lanes) {
        Ok(()) | Err(Fault::Poison) => Ok(()),
        Err(fault) => Err(refuse(fault)),
    }
}
