//! The runtime of named ops, in any dialect. Generated code calls this.
//!
//! A named op is a constant [`NamedOp`] and a handle. Its parser, printer, body, maps and verifier
//! are the functions here, which read the constant.

mod attributes;
mod body;
mod define;
mod draft;
mod maps;
mod spec;
mod verify;

pub use attributes::{function, integers};
pub use define::Parts;
pub use draft::{Draft, build};
pub use maps::default_maps;
pub use spec::*;

use std::any::Any;

use ods_ir::{Context, OpDef};

/// The names that a description uses, for a glob import.
#[doc(hidden)]
pub mod terms {
    pub use std::option::Option::Some;

    pub use ods_affine::BinaryOp::*;
    pub use ods_ir::Type;

    pub use super::Callee::{Chosen, Fixed};
    pub use super::Element::Of;
    pub use super::Scalar::{Arg, Step as Res};
    pub use super::Subscript::{Binary, Loop, Number, Setting, Window};
    pub use super::{
        Absence, Attribute, Bound, Element, Layout, NamedOp, Operand, Parts, SizeRule, Step,
        default_maps,
    };
    pub use crate::IteratorType::{Parallel, Reduction};
    pub use crate::{BinaryFn, Comparison, Family, TernaryFn, TypeFn, UnaryFn};
}

/// Loads the dialects that the bodies and attributes of named ops are in.
pub fn load(ctx: &mut Context) {
    ctx.load::<crate::Linalg>();
}

impl NamedOp {
    /// The description that [`Parts`] made a kind of op from.
    fn of(def: &OpDef) -> &'static Self {
        let table =
            def.interfaces.first().and_then(|first| (first.table as &dyn Any).downcast_ref());
        table.expect("the op is a named op")
    }
}
