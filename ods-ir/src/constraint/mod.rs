//! What an operand's type or an attribute's value must be.
//!
//! A constraint is a marker type that is never instantiated. Markers compose, as in
//! `Or<Index, TensorOf<AnyFloat>>`, and each stands for a constant rule that descriptors point to.
//! [`type_constraint!`](crate::type_constraint) and [`attr_constraint!`](crate::attr_constraint)
//! declare new ones.
//!
//! ```
//! use ods_ir::constraint::{AnyFloat, Index, Or, TensorOf};
//! use ods_ir::{Context, Dim, Type, TypeConstraint};
//!
//! let ctx = Context::new();
//! let rule = <Or<Index, TensorOf<AnyFloat>>>::RULE;
//! assert!((rule.accepts)(&ctx, ctx.tensor_type(&[Dim::DYNAMIC], Type::F32)));
//! assert!(!(rule.accepts)(&ctx, Type::F32));
//! assert_eq!((rule.describe)(), "index or a tensor whose elements are each a float");
//! ```

mod attrs;
mod bounds;
mod logic;
mod rule;
mod scalars;
mod shaped;
#[cfg(test)]
mod tests;

pub use attrs::*;
pub use bounds::*;
pub use logic::*;
pub use rule::{AttrConstraint, AttrRule, ShortForm, TypeConstraint, TypeRule};
pub use scalars::*;
pub use shaped::*;
