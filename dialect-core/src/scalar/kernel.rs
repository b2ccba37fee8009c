//! An op's meaning on one element, and the interface that gives it.

use std::fmt;

use ods_ir::{Context, Op, Result, ensure};
use ods_macros::interface;
use smallvec::SmallVec;

use super::formula::Slots;
use super::{Formula, Scalar, ScalarType};

/// An op that computes numbers from numbers, with no other effect.
#[interface]
pub trait ScalarSemantics {
    /// What this op computes, given its types and attributes.
    fn kernel(self, ctx: &Context) -> Result<Kernel>;
}

/// Why an op has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// An integer was divided by zero.
    DivisionByZero,
    /// The least signed integer was divided by -1.
    DivisionOverflow,
    /// The op may give any value, as a shift past the width may. A program that ignores the value
    /// is correct.
    Poison,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::DivisionByZero => "divides by zero",
            Self::DivisionOverflow => "divides the least integer of its type by -1",
            Self::Poison => "has no defined value",
        })
    }
}

type Compiled = dyn Fn(&mut [Scalar], &[usize], usize) -> Result<(), Fault>;

/// An op's computation on one element, with its types resolved.
pub struct Kernel(Box<Compiled>);

/// The most operands and results that a [`Formula`] has together.
const MAX_SLOTS: usize = 8;

impl Kernel {
    /// The kernel of `op` that applies `formula`: a closure with an [`Argument`](super::Argument)
    /// for each operand, which returns an [`Outcome`](super::Outcome).
    pub fn new<Arguments>(ctx: &Context, op: Op, formula: impl Formula<Arguments>) -> Result<Self> {
        Self::on(&Self::types_of(ctx, op)?, formula)
    }

    /// The kernel that applies `formula`, given the type of each operand and then of each result.
    pub fn on<Arguments, F: Formula<Arguments>>(types: &[ScalarType], formula: F) -> Result<Self> {
        let types = signature(types, F::SLOTS)?;
        Ok(Self(Box::new(move |registers, slots, lanes| {
            let (mut outcome, mut at) = (Ok(()), [0; MAX_SLOTS]);
            at[..F::SLOTS].copy_from_slice(slots);
            for lane in 0..lanes {
                match formula.apply(&mut registers[lane..], Slots { types: &types, positions: &at })
                {
                    Ok(()) => {}
                    Err(Fault::Poison) => {
                        registers[at[F::SLOTS - 1] + lane] = Scalar::default();
                        outcome = Err(Fault::Poison);
                    }
                    Err(fault) => return Err(fault),
                }
            }
            outcome
        })))
    }

    /// The element type of each operand of an op, and then of each result.
    pub fn types_of(ctx: &Context, op: Op) -> Result<SmallVec<[ScalarType; MAX_SLOTS]>> {
        let values = op.operands(ctx).iter().chain(op.results(ctx));
        values.map(|value| ScalarType::of(ctx, value.ty(ctx))).collect()
    }

    /// Computes `lanes` elements in place. `slots` has the position in `registers` of the first
    /// element of each operand, then of each result.
    ///
    /// [`Fault::Poison`] makes that element zero, and does not stop the others.
    #[inline]
    pub fn run(
        &self,
        registers: &mut [Scalar],
        slots: &[usize],
        lanes: usize,
    ) -> Result<(), Fault> {
        self.0(registers, slots, lanes)
    }
}

fn signature(types: &[ScalarType], slots: usize) -> Result<[ScalarType; MAX_SLOTS]> {
    ensure!(
        types.len() == slots && slots <= MAX_SLOTS,
        "has {} operands and results, but a kernel for {slots}",
        types.len()
    );
    let mut padded = [ScalarType::INDEX; MAX_SLOTS];
    padded[..slots].copy_from_slice(types);
    Ok(padded)
}
