//! Constants.

use ods_ir::constraint::{AnyType, TypedAttr};
use ods_ir::number::Signedness;
use ods_ir::{Attr, AttrKind, Builder, Context, Result, Type, Value, ensure};
use ods_macros::op;

use super::Arith;
use crate::scalar::{Elements, Scalar};

/// An integer, a float, or the elements of a vector or a tensor.
#[op(dialect = Arith, name = "constant", format = "attr-dict $value", verify, result_names,
     traits(Pure, ConstantLike, AllTypesMatch(value, result)))]
pub struct ConstantOp {
    value: Attr<TypedAttr>,
    result: OpResult<AnyType>,
}

impl ConstantOp {
    /// Builds an `index`.
    pub fn index(b: &mut Builder<'_>, value: i64) -> Result<Value> {
        Self::integer(b, Type::INDEX, value)
    }

    /// Builds an integer, or a vector or a tensor that is filled with one. It must fit in the
    /// type's width as a signed or an unsigned number.
    pub fn integer(b: &mut Builder<'_>, ty: Type, value: i64) -> Result<Value> {
        let element = ty.element_type(b);
        let Some((width, _)) = element.as_integer_or_index(b) else {
            ods_ir::bail!("cannot make an integer of type {}", ty.display(b))
        };
        let end = 1i128 << width.min(64);
        ensure!(
            (-end / 2..end).contains(&value.into()),
            "'{}' has no value {value}",
            element.display(b)
        );
        Self::filled(b, ty, b.integer_attr(element, value))
    }

    /// Builds the float that is nearest to `value`, or a vector or a tensor that is filled with it.
    pub fn float(b: &mut Builder<'_>, ty: Type, value: f64) -> Result<Value> {
        let element = ty.element_type(b);
        ensure!(element.is_float(b), "cannot make a float of type {}", ty.display(b));
        Self::filled(b, ty, b.float_attr(element, value))
    }

    fn filled(b: &mut Builder<'_>, ty: Type, element: Attr) -> Result<Value> {
        let value = if ty.is_shaped(b) { b.dense_attr_of(ty, &[element])? } else { element };
        materialize(b, value, ty)
    }

    /// Builds a constant from its text, such as `3 : i32` or `dense<[1.0, 2.0]> : tensor<2xf32>`.
    pub fn literal(b: &mut Builder<'_>, text: &str) -> Result<Value> {
        let value = b.parse_attr(text)?;
        let Some(ty) = value.ty(b) else { ods_ir::bail!("'{text}' has no type") };
        materialize(b, value, ty)
    }

    /// Builds the zero of a type of numbers, which may be complex, a vector or a tensor.
    pub fn zero(b: &mut Builder<'_>, ty: Type) -> Result<Value> {
        let Some(zero) = Elements::to_attr(b, ty, [Scalar(0)]) else {
            ods_ir::bail!("cannot make a zero of type {}", ty.display(b))
        };
        crate::complex::materialize(b, zero, ty)
    }

    fn verify(self, ctx: &Context) -> Result {
        let (value, ty) = (self.value(ctx), self.result(ctx).ty(ctx));
        ensure!(
            !matches!(
                value.kind(ctx),
                AttrKind::String(..) | AttrKind::Bytes(..) | AttrKind::Opaque(..)
            ),
            "needs an integer, a float or elements, not {}",
            value.display(ctx)
        );
        ensure!(
            ty.as_integer(ctx).is_none_or(|(_, signedness)| signedness == Signedness::Signless),
            "needs a signless integer, not {}",
            ty.display(ctx)
        );
        ensure!(
            !ty.as_vector(ctx).is_some_and(|vector| vector.is_scalable())
                || value.as_dense(ctx).is_some_and(|dense| dense.is_splat()),
            "needs one value for all elements of a scalable vector"
        );
        Ok(())
    }

    /// `%true`, `%c4` for an index, `%c-1_i8` for another integer, and `%cst` for the rest.
    fn result_names(self, ctx: &Context, name: &mut dyn FnMut(Value, &str)) {
        let (value, result) = (self.value(ctx), self.result(ctx));
        let mut text = String::from("c");
        match (value.as_bool(), value.as_wide_integer(ctx)) {
            (Some(truth), _) => return name(result, if truth { "true" } else { "false" }),
            (_, Some(integer)) => integer.write(true, &mut text),
            _ => return name(result, "cst"),
        }
        if let Some((width, _)) = result.ty(ctx).as_integer(ctx) {
            text.extend(["_i", itoa::Buffer::new().format(width)]);
        }
        name(result, &text);
    }
}

/// Builds an `arith.constant`: the `materialize` hook of a dialect whose ops fold to numbers.
pub fn materialize(b: &mut Builder<'_>, value: Attr, _: Type) -> Result<Value> {
    Ok(ConstantOp::build(b, value)?.result(b))
}
