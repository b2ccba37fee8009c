//! A thin IR whose text is MLIR's.

mod attrs;
mod context;
mod error;
mod intern;
pub mod limits;
mod location;
mod name;
pub mod number;
mod tables;
mod text;
mod types;

pub use attrs::{Attr, AttrKind, Blob, DenseElements};
pub use context::Context;
pub use error::{Error, Note, Position, Result};
pub use location::{Location, LocationKind};
pub use name::Name;
pub use ods_affine::{self as affine, AffineExpr, AffineMap, IntegerSet};
pub use text::{Parser, PrintOptions, Printer, Token, TokenKind};
pub use types::{
    Dim, Dims, FunctionType, MemRefType, Opaque, StridedLayout, TensorType, Type, TypeKind,
    TypeList, VectorType,
};
