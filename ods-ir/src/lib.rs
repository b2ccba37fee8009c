//! A thin IR whose text is MLIR's: the runtime of generated ops.
//!
//! A [`Context`] owns everything. [`Op`], [`Value`], [`Type`] and [`Attr`] are `Copy` handles whose
//! methods take it.
//!
//! ```
//! use ods_ir::{Builder, Context, Type, UnrealizedConversionCastOp as CastOp};
//!
//! let mut ctx = Context::new();
//! let module = ctx.parse("example.mlir", "%x = unrealized_conversion_cast to i32")?;
//! let (x, body) = (module.find_all::<CastOp>(&ctx)[0].result(&ctx), module.body(&ctx));
//!
//! CastOp::build(&mut Builder::at_end(&mut ctx, body), &[Type::F32], &[x])?;
//! let text = module.display(&ctx).to_string();
//! assert!(text.contains("%1 = unrealized_conversion_cast %0 : i32 to f32"));
//!
//! assert!(ods_ir::canonicalize(&mut ctx, *module)?);
//! assert_eq!(module.display(&ctx).to_string(), "module {\n}");
//! # Ok::<(), ods_ir::Error>(())
//! ```
//!
//! | To | Start at |
//! |---|---|
//! | Read, check and write text | [`Context::parse`], [`Op::verify`], [`Op::print`] |
//! | Build and change ops | [`Builder`], [`Op::replace`], [`Op::clone_with`] |
//! | Write a pass | [`Patterns`], [`Pass`] |
//! | Say what an operand or attribute must be | [`constraint`] |
//! | Write an op's syntax by hand | [`OpParser`], [`OpPrinter`] |
//!
//! The one dialect here is [`Builtin`]. Others are declared with `ods-macros` or `ods-yaml-gen`,
//! which write an [`OpDef`] for each op.

mod attrs;
mod builder;
mod builtin;
pub mod constraint;
mod context;
mod def;
mod error;
mod intern;
mod ir;
pub mod limits;
mod location;
mod memo;
mod name;
pub mod number;
mod parallel;
mod parametric;
mod rewrite;
mod tables;
mod text;
mod types;
mod verify;
mod wording;

pub use attrs::{Attr, AttrKind, Blob, DenseElements};
pub use builder::Builder;
pub use builtin::{Builtin, ModuleOp, UnrealizedConversionCastOp};
pub use constraint::{AttrConstraint, AttrRule, ShortForm, TypeConstraint, TypeRule};
pub use context::Context;
pub use def::{
    Anchor, Arity, AttrDef, Clause, Dialect, DialectDef, Effect, Element, Folded, Format, Hooks,
    ImplementedBy, Inference, Interface, InterfaceImpl, OpDecl, OpDef, OpHandle, OpRef,
    OpRegistration, Presence, RegionDef, Slot, SuccessorDef, Syntax, Trait, TypeGroup, TypeSource,
    ValueDef,
};
pub use error::{Error, Note, Position, Result};
#[doc(hidden)]
pub use inventory;
pub use ir::{
    Block, InsertionPoint, Mapping, Op, OpState, PropertiesId, Region, SymbolTables, Use, Value,
    ValueList, ValueOwner,
};
pub use location::{Location, LocationKind};
pub use name::Name;
pub use ods_affine::{self as affine, AffineExpr, AffineMap, IntegerSet};
pub use parametric::{
    Declares, Enum, EnumDef, Instance, ParamElement, Parametric, ParametricDef,
    ParametricRegistration, Params,
};
pub use rewrite::{
    CANONICALIZE, CSE, Canonicalization, Pass, PassOption, PassOptions, PassRun, Patterns,
    canonicalize, cse,
};
pub use text::{
    Argument, OpParser, OpPrinter, OperandName, OperandNames, ParsedOp, Parser, PrintOptions,
    Printer, RegionStyle, Token, TokenKind,
};
pub use types::{
    Dim, Dims, FunctionType, MemRefType, Opaque, StridedLayout, TensorType, Type, TypeKind,
    TypeList, VectorType,
};
pub use wording::{counted, suggest};
