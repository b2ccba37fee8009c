//! Ops, values, blocks and regions: arenas in the context, and the handles that index them.

mod arena;
mod attributes;
mod block;
mod clone;
mod edit;
mod effects;
mod op;
mod state;
mod storage;
mod symbols;
mod uses;
mod value;
mod walk;

pub use attributes::PropertiesId;
pub use block::{Block, Region};
pub use clone::Mapping;
pub use edit::InsertionPoint;
pub use op::Op;
pub use state::OpState;
pub use symbols::SymbolTables;
pub use uses::Use;
pub use value::{Value, ValueList, ValueOwner};

pub(crate) use storage::Storage;
