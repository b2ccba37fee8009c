//! The plain Rust functions that kernels are made from: what they may take and return.

use num_complex::Complex64;

use super::{Bits, Fault, Scalar, ScalarType};

/// Some operands and results of a formula: the type of each, and its position among the registers.
#[derive(Clone, Copy)]
pub struct Slots<'a> {
    pub(super) types: &'a [ScalarType],
    pub(super) positions: &'a [usize],
}

impl Slots<'_> {
    #[inline]
    fn read<A: Argument>(self, registers: &[Scalar], slot: usize) -> A {
        A::read(self.types[slot], registers[self.positions[slot]])
    }

    #[inline]
    fn skip(self, count: usize) -> Self {
        Self { types: &self.types[count..], positions: &self.positions[count..] }
    }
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

    /// Puts the results in the first slots.
    fn write(self, registers: &mut [Scalar], slots: Slots<'_>) -> Result<(), Fault>;
}

impl<T: Number> Outcome for T {
    const COUNT: usize = 1;

    #[inline]
    fn write(self, registers: &mut [Scalar], slots: Slots<'_>) -> Result<(), Fault> {
        registers[slots.positions[0]] = self.to_scalar(slots.types[0])?;
        Ok(())
    }
}

impl<T: Outcome> Outcome for Result<T, Fault> {
    const COUNT: usize = T::COUNT;

    #[inline]
    fn write(self, registers: &mut [Scalar], slots: Slots<'_>) -> Result<(), Fault> {
        self?.write(registers, slots)
    }
}

impl<A: Outcome, B: Outcome> Outcome for (A, B) {
    const COUNT: usize = A::COUNT + B::COUNT;

    fn write(self, registers: &mut [Scalar], slots: Slots<'_>) -> Result<(), Fault> {
        self.0.write(registers, slots)?;
        self.1.write(registers, slots.skip(A::COUNT))
    }
}

/// A closure from one to six [`Argument`]s to an [`Outcome`].
pub trait Formula<Arguments>: 'static {
    /// The number of operands and results.
    const SLOTS: usize;

    /// As [`Kernel::run`](super::Kernel::run) for one element.
    fn apply(&self, registers: &mut [Scalar], slots: Slots<'_>) -> Result<(), Fault>;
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
            fn apply(&self, registers: &mut [Scalar], slots: Slots<'_>) -> Result<(), Fault> {
                let outcome = self($(slots.read::<$argument>(registers, $index)),*);
                outcome.write(registers, slots.skip($count))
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
