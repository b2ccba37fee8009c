//! Static descriptions of ops and dialects. Generators write them; the runtime interprets them.

mod dialect;
mod format;
mod handle;
mod interface;
mod layout;
mod op;
mod traits;

pub use dialect::{Dialect, DialectDef, OpRegistration};
pub use format::{Anchor, Clause, Element, Format, Syntax, TypeGroup};
pub use interface::{ImplementedBy, Interface, InterfaceImpl};
pub use op::{
    Arity, AttrDef, Folded, Hooks, Inference, OpDecl, OpDef, OpHandle, OpRef, Presence, RegionDef,
    Slot, SuccessorDef, TypeSource, ValueDef,
};
pub use traits::{Effect, Trait};

pub(crate) use dialect::Registry;
pub(crate) use layout::Layout;
pub(crate) use traits::Flags;
