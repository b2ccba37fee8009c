//! The types, attributes and enums that dialects declare.
//!
//! Each parameter of a type or attribute is itself an attribute, so one constraint library says
//! what ops and parameters hold and how formats write them.

mod def;
mod enums;
mod format;
mod handle;
mod parse;
mod print;

pub use def::{Declares, Instance, ParametricDef, ParametricRegistration};
pub use enums::{Enum, EnumDef};
pub use format::{ParamElement, Params};
pub use handle::Parametric;

pub(crate) use def::{ParametricRegistry, Sigil};
pub(crate) use parse::Make;
