//! Dialect types, attributes and enums: their models, checks and emitters.

mod emit;
mod enums;
mod format;
mod model;

pub use enums::{Case, EnumSpec, Wrapper};
pub use format::ParamFormat;
pub use model::{Param, ParamPresence, ParametricSpec, Sort};
