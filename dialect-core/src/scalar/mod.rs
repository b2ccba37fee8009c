//! What ops on numbers compute, written once for constant folding and for running programs.
//!
//! An op joins in by implementing [`ScalarSemantics`]. It then also applies to each element of
//! vectors and tensors, and can name [`fold_constants`] as its `fold` hook.

mod constant;
mod fold;
mod formula;
mod kernel;
pub(crate) mod laws;
mod value;

pub use constant::Elements;
pub use fold::fold_constants;
pub use formula::{Argument, Formula, Number, Outcome};
pub use kernel::{AnyScalarSemantics, Fault, Kernel, ScalarSemantics};
pub use num_complex::Complex64;
pub use value::{Bits, Scalar, ScalarType};

/// An `op_family!` whose rows also say what each op computes:
///
/// ```text
/// Name = "mnemonic" [traits] {laws} => formula;
/// ```
macro_rules! scalar_family {
    (
        $(#[doc = $family_doc:literal])*
        #[op($($shared:tt)*)]
        pub struct $family:ident $(<$($parameter:ident),*>)? { $($fields:tt)* }
        $(
            $(#[doc = $doc:literal])*
            $op:ident $(<$($argument:ty),*>)? = $name:literal
                $([$($traits:tt)*])? $({$($law:expr),*})? => $formula:expr;
        )*
    ) => {
        ::ods_macros::op_family! {
            $(#[doc = $family_doc])*
            #[op($($shared)*, implements(crate::scalar::ScalarSemantics))]
            pub struct $family $(<$($parameter),*>)? { $($fields)* }
            $(
                $(#[doc = $doc])*
                $op $(<$($argument),*>)? = $name
                    $(, traits($($traits)*))? $(, tables(crate::scalar::laws::Laws(&[$($law),*])))?;
            )*
        }
        $(
            impl crate::scalar::ScalarSemantics for $op {
                fn kernel(self, ctx: &::ods_ir::Context) -> ::ods_ir::Result<crate::scalar::Kernel> {
                    Self::kernel_on(&crate::scalar::Kernel::types_of(ctx, *self)?)
                }
            }

            impl $op {
                /// What such an op computes, given the type of each operand and then of each result.
                pub fn kernel_on(types: &[crate::scalar::ScalarType]) -> ::ods_ir::Result<crate::scalar::Kernel> {
                    crate::scalar::Kernel::on(types, $formula)
                }
            }
        )*
    };
}

pub(crate) use scalar_family;
