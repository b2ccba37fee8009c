//! The `memref` dialect: allocating, reading, writing and viewing buffers.

mod access;
mod alloc;
mod cast;
mod global;
mod metadata;
mod reshape;
mod view;

pub use access::*;
pub use alloc::*;
pub use cast::*;
pub use global::*;
pub use metadata::*;
use ods_ir::{Context, Result, StridedLayout, Type, Value, ensure};
pub use reshape::*;
pub use view::*;

use crate::arith::{Arith, materialize};

/// The `memref` dialect.
#[ods_macros::dialect(name = "memref", requires(Arith), materialize = materialize)]
pub struct MemRef;

/// The strides and offset of a type, if it is a ranked memref that has them.
fn layout_of(ctx: &Context, ty: Type) -> Option<StridedLayout> {
    ty.as_memref(ctx)?.strided_layout(ctx)
}

fn require_layout(ctx: &Context, ty: Type) -> Result<StridedLayout> {
    if let Some(memref) = ty.as_memref(ctx).filter(|memref| memref.layout.is_none()) {
        let mut inner_sizes = memref.shape.iter().skip(1).rev();
        inner_sizes.try_fold(ods_ir::Dim::fixed(1), |stride, &size| stride.try_mul(size))?;
    }
    let message = || format!("needs a memref with strides, unlike '{}'", ty.display(ctx));
    layout_of(ctx, ty).ok_or_else(|| ods_ir::Error::new(message()))
}

fn has_identity_layout(ctx: &Context, value: Value) -> bool {
    value.ty(ctx).as_memref(ctx).is_none_or(|memref| memref.layout.is_none())
}

/// The type of a view of `source`, with its elements and in its memory space.
fn view_type(ctx: &Context, source: Type, shape: &[ods_ir::Dim], layout: StridedLayout) -> Type {
    let (element, space) = (source.element_type(ctx), source.memory_space(ctx));
    ctx.memref_type_with(shape, element, Some(ctx.strided_attr(layout)), space)
}

fn check_same_space(ctx: &Context, source: Value, result: Value) -> Result {
    let space = |value: Value| value.ty(ctx).memory_space(ctx);
    ensure!(space(source) == space(result), "must stay in the memory space of its source");
    Ok(())
}
