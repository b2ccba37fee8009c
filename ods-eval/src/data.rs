//! Data as attributes: into the machine, out of it, shown and compared.

use dialect_core::mixed::{self, MixedIndex};
use dialect_core::scalar::{Elements, ScalarType};
use ods_ir::{
    Attr, AttrKind, Context, Dim, Dims, Error, PrintOptions, Printer, Result, Type, ensure,
};

use crate::array::{Array, Indices, element_count};
use crate::{Datum, Machine, heap};

/// The type of a literal. An array of two floats is a complex number.
pub(crate) fn type_of(ctx: &Context, literal: Attr) -> Result<Type> {
    let ty = match literal.as_array(ctx) {
        Some([re, im])
            if re.ty(ctx) == im.ty(ctx) && re.ty(ctx).is_some_and(|ty| ty.is_float(ctx)) =>
        {
            re.ty(ctx).map(|part| ctx.complex_type(part))
        }
        Some(_) => {
            ods_ir::bail!("a list is no tensor; write one as in 'dense<[1, 2]> : tensor<2xi32>'")
        }
        None => literal.ty(ctx),
    };
    ty.ok_or_else(|| not_numbers(ctx, literal))
}

fn not_numbers(ctx: &Context, literal: Attr) -> Error {
    Error::new(format!("cannot compute with {}: it has no numbers", literal.display(ctx)))
}

/// The numbers of a literal, with its type.
pub(crate) fn numbers(ctx: &Context, literal: Attr) -> Result<(Elements<'_>, Type)> {
    let ty = type_of(ctx, literal)?;
    let element = ScalarType::of(ctx, ty)?;
    let elements = match literal.kind(ctx) {
        AttrKind::DenseResource(_, key) => ctx
            .resource(*key)
            .map(|blob| Elements::from_bytes(element, &blob.bytes))
            .filter(|elements| Some(elements.stored() as i64) == ty.element_count(ctx)),
        _ => Elements::of(ctx, literal, ty),
    };
    Ok((elements.ok_or_else(|| not_numbers(ctx, literal))?, ty))
}

/// The sizes of a type whose sizes are static, and none for a scalar.
pub(crate) fn static_sizes(ctx: &Context, ty: Type) -> Indices {
    ty.shape(ctx).unwrap_or_default().iter().map(|dim| dim.raw()).collect()
}

/// A result as an MLIR literal. Unlike in IR, every finite number is in decimal.
pub fn literal(ctx: &Context, value: Attr) -> String {
    let mut printer =
        Printer::new(ctx, PrintOptions { local_scope: true, ..PrintOptions::default() });
    printer.attr_in_decimal(value);
    printer.into_string()
}

/// Whether two literals have one type, equal integers, and floats that differ by no more than
/// rounding or a few typed digits explain: one part in 100,000, or two steps of a coarser format.
pub fn is_close(ctx: &Context, a: Attr, b: Attr) -> bool {
    let (Ok((left, left_type)), Ok((right, right_type))) = (numbers(ctx, a), numbers(ctx, b))
    else {
        return a == b;
    };
    if left_type != right_type || left_type.element_count(ctx) == Some(0) {
        return left_type == right_type;
    }
    let element = left.element();
    let mut positions = 0..left.stored().max(right.stored());
    let tolerance = match element {
        ScalarType::Integer(_) => return positions.all(|at| left.get(at) == right.get(at)),
        ScalarType::Float(format) | ScalarType::Complex(format) => {
            2f64.powi(2 - format.precision() as i32).max(1e-5)
        }
    };
    let close = |position| {
        let [x, y] = [left, right].map(|side| element.complex(side.get(position)));
        let allowed = tolerance * x.norm().min(y.norm()).max(0.1);
        x == y || (x.is_nan() && y.is_nan()) || (x.is_finite() && (x - y).norm() <= allowed)
    };
    positions.all(close)
}

impl Machine<'_> {
    /// What a literal stands for. An array is new, but a splat's elements share one place.
    pub(crate) fn import(&mut self, literal: Attr) -> Result<Datum> {
        let ctx = self.ctx;
        if let &AttrKind::Sparse { ty, indices, values } = literal.kind(ctx) {
            return self.import_sparse(ty, indices, values).map(Datum::Array);
        }
        let (elements, ty) = numbers(ctx, literal)?;
        let (element, sizes) = (elements.element(), self.sizes_of(ty, &[])?);
        let mut positions = 0..;
        Ok(match (elements.splat(), elements.as_memory()) {
            (Some(value), _) if !ty.is_shaped(ctx) => Datum::Scalar(value),
            (Some(value), _) => Datum::Array(self.splat(element, &sizes, value)?),
            (None, Some(bytes)) => {
                let array = self.allocate(element, &sizes)?;
                let target = self.heap.bytes_mut(&array.buffer);
                target.copy_from_slice(&bytes[..target.len()]);
                Datum::Array(array)
            }
            (None, None) => Datum::Array(self.generate(element, &sizes, |_, _| {
                Ok(elements.get(positions.next().unwrap_or_default()))
            })?),
        })
    }

    fn import_sparse(&mut self, ty: Type, indices: Attr, values: Attr) -> Result<Array> {
        let ctx = self.ctx;
        let ((indices, _), (values, values_type)) = (numbers(ctx, indices)?, numbers(ctx, values)?);
        let array = self.allocate(values.element(), &static_sizes(ctx, ty))?;
        let rank = array.sizes.len();
        // The first value for a position counts.
        for entry in (0..values_type.element_count(ctx).unwrap_or(0) as usize).rev() {
            let index: Indices =
                (0..rank).map(|dim| indices.get(entry * rank + dim).0 as i64).collect();
            self.store(&array, &index, values.get(entry))?;
        }
        Ok(array)
    }

    /// The sizes of a type, with the values of `dynamic` for those that it leaves open.
    pub(crate) fn sizes_of(&self, ty: Type, dynamic: &[ods_ir::Value]) -> Result<Indices> {
        let ctx = self.ctx;
        ensure!(
            !ty.as_vector(ctx).is_some_and(|vector| vector.is_scalable()),
            "cannot be run: the size of {} depends on the hardware",
            ty.display(ctx)
        );
        Ok(self.resolve(&mixed::join_shape(dynamic, ty.shape(ctx).unwrap_or_default())))
    }

    /// The numbers for a list of constants and values.
    pub(crate) fn resolve(&self, list: &[MixedIndex]) -> Indices {
        let number = |index: &MixedIndex| match *index {
            MixedIndex::Static(number) => number,
            MixedIndex::Dynamic(value) => self.index(value),
        };
        list.iter().map(number).collect()
    }

    /// The literal for a value of type `ty`. That of a memref has a tensor's type.
    pub(crate) fn export(&mut self, datum: &Datum, ty: Type) -> Result<Attr> {
        let ctx = self.ctx;
        let attr = match datum {
            Datum::Scalar(value) => Elements::to_attr(ctx, ty, [*value]),
            Datum::Array(array) => {
                let shape: Dims = array.sizes.iter().map(|&size| Dim::fixed(size)).collect();
                let tensor = ctx.tensor_type(&shape, ty.element_type(ctx));
                let packed = match array.is_splat() {
                    true => array.pick_dims([]),
                    false if array.is_row_major() => array.clone(),
                    false => self.duplicate(array)?,
                };
                self.heap.check_readable(&packed.buffer)?;
                let (ty, size) =
                    (if ty.is_vector(ctx) { ty } else { tensor }, packed.element.bytes());
                let length = element_count(&packed.sizes)? as usize * size;
                let bytes = self.heap.bytes(&packed.buffer).get(packed.offset as usize..);
                let bytes = &bytes.unwrap_or_default()[..length];
                if packed.element.fills_its_bytes() {
                    ctx.dense_attr(ty, bytes.to_vec()).ok()
                } else {
                    Elements::to_attr(
                        ctx,
                        ty,
                        bytes.chunks(size).map(|one| heap::load(one, 0, size)),
                    )
                }
            }
            _ => None,
        };
        attr.ok_or_else(|| {
            Error::new(format!("gives a value of type {}, which has no literal", ty.display(ctx)))
        })
    }
}
