//! An op's meaning on one element, from a plain Rust function.

use std::fmt;

use num_complex::Complex64;
use ods_ir::{Context, Op, Result, ensure};
use ods_macros::interface;
use smallvec::SmallVec;

use super::{Bits, Scalar, ScalarType};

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
    /// The kernel of `op` that applies `formula`: a closure with an [`Argument`] for each operand,
    /// which returns an [`Outcome`].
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
                match formula.apply(&types, &mut registers[lane..], &at) {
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

/// A view of an operand: `f64`, [`Complex64`], `i128` (signed), `u128` (unsigned), `bool`, or
/// [`Bits`].
pub trait Argument {
    /// Reads an operand of type `ty`.
    fn read(ty: ScalarType, value: Scalar) -> Self;
}

/// The value of one result: `f64` or [`Complex64`], which is rounded to the result's type, or
/// `i128`, `u128` or `bool`, whose bits are cut to its width.
pub trait Number {
    /// The result, given its type.
    fn to_scalar(self, ty: ScalarType) -> Result<Scalar, Fault>;
}

macro_rules! views {
    ($($view:ty: |$ty:ident, $value:ident| $read:expr, $write:expr;)*) => {$(
        impl Argument for $view {
            #[inline]
            fn read($ty: ScalarType, $value: Scalar) -> Self {
                _ = $ty;
                $read
            }
        }

        impl Number for $view {
            #[inline]
            fn to_scalar(self, $ty: ScalarType) -> Result<Scalar, Fault> {
                let $value = self;
                Ok($write)
            }
        }
    )*};
}

views! {
    f64: |ty, value| ty.real(value), ty.nearest(value);
    Complex64: |ty, value| ty.complex(value), ty.nearest_complex(value);
    i128: |ty, value| ty.bits(value).signed(), ty.wrap(value.cast_unsigned());
    u128: |ty, value| value.0, ty.wrap(value);
    bool: |ty, value| value.0 != 0, ty.wrap(value.into());
    Bits: |ty, value| ty.bits(value), ty.wrap(value.value);
}

/// What a formula returns: a [`Number`], a pair of them for two results, or either in a
/// `Result<_, Fault>`.
pub trait Outcome {
    /// The number of results.
    const COUNT: usize;

    /// Puts results of these types in these slots.
    fn write(
        self,
        types: &[ScalarType],
        registers: &mut [Scalar],
        slots: &[usize],
    ) -> Result<(), Fault>;
}

impl<T: Number> Outcome for T {
    const COUNT: usize = 1;

    #[inline]
    fn write(
        self,
        types: &[ScalarType],
        registers: &mut [Scalar],
        slots: &[usize],
    ) -> Result<(), Fault> {
        registers[slots[0]] = self.to_scalar(types[0])?;
        Ok(())
    }
}

impl<T: Outcome> Outcome for Result<T, Fault> {
    const COUNT: usize = T::COUNT;

    #[inline]
    fn write(
        self,
        types: &[ScalarType],
        registers: &mut [Scalar],
        slots: &[usize],
    ) -> Result<(), Fault> {
        self?.write(types, registers, slots)
    }
}

impl<A: Outcome, B: Outcome> Outcome for (A, B) {
    const COUNT: usize = A::COUNT + B::COUNT;

    fn write(
        self,
        types: &[ScalarType],
        registers: &mut [Scalar],
        slots: &[usize],
    ) -> Result<(), Fault> {
        self.0.write(types, registers, slots)?;
        self.1.write(&types[A::COUNT..], registers, &slots[A::COUNT..])
    }
}

/// A closure from one to six [`Argument`]s to an [`Outcome`].
pub trait Formula<Arguments>: 'static {
    /// The number of operands and results.
    const SLOTS: usize;

    /// As [`Kernel::run`] for one element, given the type of each slot.
    fn apply(
        &self,
        types: &[ScalarType],
        registers: &mut [Scalar],
        slots: &[usize],
    ) -> Result<(), Fault>;
}

macro_rules! formulas {
    ($($count:literal: $($argument:ident $index:literal)*;)*) => {$(
        impl<Function, Out, $($argument: Argument),*> Formula<($($argument,)*)> for Function
        where
            Function: Fn($($argument),*) -> Out + 'static,
            Out: Outcome,
        {
            const SLOTS: usize = $count + Out::COUNT;

            #[inline]
            fn apply(
                &self,
                types: &[ScalarType],
                registers: &mut [Scalar],
                slots: &[usize],
            ) -> Result<(), Fault> {
                let outcome = self($($argument::read(types[$index], registers[slots[$index]])),*);
                outcome.write(&types[$count..], registers, &slots[$count..])
            }
        }
    )*};
}

formulas! {
    1: A 0;
    2: A 0 B 1;
    3: A 0 B 1 C 2;
    4: A 0 B 1 C 2 D 3;
    5: A 0 B 1 C 2 D 3 E 4;
    6: A 0 B 1 C 2 D 3 E 4 F 5;
}
