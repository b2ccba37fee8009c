//! The `vector` dialect: values of several dimensions that fit in registers, and their ways in and
//! out of tensors and buffers.

mod contract;
mod create;
mod element;
mod memory;
mod print;
mod reduce;
mod reshape;
mod transfer;

use ods_ir::{Context, Dim, Dims, OpParser, OperandName, Result, TokenKind, Type, Value};
use smallvec::SmallVec;

pub use contract::*;
pub use create::*;
pub use element::*;
pub use memory::*;
pub use print::*;
pub use reduce::*;
pub use reshape::*;
pub use transfer::*;

use crate::arith::{Arith, materialize};

/// The `vector` dialect.
#[ods_macros::dialect(name = "vector", requires(Arith), materialize = materialize)]
pub struct Vector;

/// A dimension of a vector.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Axis {
    size: Dim,
    /// Whether the size is multiplied by a number that depends on the machine.
    is_scalable: bool,
}

type Axes = SmallVec<[Axis; 6]>;

impl Axis {
    const UNIT: Self = Self { size: Dim::fixed(1), is_scalable: false };
}

/// The dimensions of a vector type. Any other type has none.
fn axes_of_type(ctx: &Context, ty: Type) -> Axes {
    let Some(vector) = ty.as_vector(ctx) else { return Axes::new() };
    let axis = |(at, &size)| Axis { size, is_scalable: vector.scalable.get(at) == Some(&true) };
    vector.shape.iter().enumerate().map(axis).collect()
}

fn axes(ctx: &Context, value: Value) -> Axes {
    axes_of_type(ctx, value.ty(ctx))
}

fn vector_of(ctx: &Context, axes: &[Axis], element: Type) -> Type {
    let (shape, scalable): (Dims, SmallVec<[bool; 8]>) =
        axes.iter().map(|axis| (axis.size, axis.is_scalable)).unzip();
    ctx.vector_type_with(&shape, element, &scalable)
}

/// The type of a part of `whole` with these dimensions: an element if there are none.
fn part_of(ctx: &Context, whole: Value, axes: &[Axis]) -> Type {
    let element = element_type(ctx, whole);
    if axes.is_empty() { element } else { vector_of(ctx, axes, element) }
}

fn element_type(ctx: &Context, value: Value) -> Type {
    value.ty(ctx).element_type(ctx)
}

/// Reads `, %operand` if a comma is next.
fn parse_last_operand(p: &mut OpParser<'_>) -> Result<Option<OperandName>> {
    p.eat(TokenKind::Comma).then(|| p.operand()).transpose()
}

/// Reads `: type, type`.
fn parse_two_types(p: &mut OpParser<'_>) -> Result<[Type; 2]> {
    p.expect(TokenKind::Colon)?;
    let first = p.ty()?;
    p.expect(TokenKind::Comma)?;
    Ok([first, p.ty()?])
}
