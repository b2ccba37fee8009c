//! Which types MLIR has.

use super::{Dim, MemRefType, TypeKind, VectorType};
use crate::limits::{MAX_INTEGER_WIDTH, MAX_RANK};
use crate::tables::Fault;
use crate::{Attr, AttrKind, Context, Type};

type Verdict = Result<(), Fault>;

impl TypeKind {
    /// Checks this level alone: the parts have their own verdicts.
    pub(super) fn check(&self, ctx: &Context) -> Verdict {
        self.shape().map_or(Ok(()), check_shape)?;
        match self {
            Self::Integer { width, .. } if *width > MAX_INTEGER_WIDTH => Err(Fault::TooWide),
            Self::Complex(part) => Fault::unless(
                part.bit_width(ctx).is_some(),
                "the parts of a complex type must be integers or floats",
            ),
            Self::Tensor(tensor) => check_tensor_element(ctx, tensor.element),
            Self::UnrankedTensor(element) => check_tensor_element(ctx, *element),
            Self::MemRef(memref) => check_memref(ctx, memref),
            Self::UnrankedMemRef { element, memory_space } => {
                check_memref_contents(ctx, *element, *memory_space)
            }
            Self::Vector(vector) => check_vector(ctx, vector),
            _ => Ok(()),
        }
    }
}

fn check_shape(shape: &[Dim]) -> Verdict {
    if shape.len() > MAX_RANK {
        return Err(Fault::TooManyDimensions);
    }
    let mut sizes = shape.iter().filter_map(|dim| dim.get());
    Fault::unless(sizes.all(|size| size >= 0), "the size of a dimension cannot be negative")
}

/// Whether a tensor or a memref may hold it, as far as they agree.
fn is_storable(ctx: &Context, element: Type) -> bool {
    let is_aggregate = matches!(element.kind(ctx), TypeKind::Tuple(_) | TypeKind::Function(_));
    !is_aggregate && element != Type::NONE && !element.is_tensor(ctx)
}

fn check_tensor_element(ctx: &Context, element: Type) -> Verdict {
    Fault::unless(
        is_storable(ctx, element) && !element.is_memref(ctx),
        "the elements of a tensor must be numbers, vectors or of a dialect's type",
    )
}

fn check_memref_contents(ctx: &Context, element: Type, memory_space: Option<Attr>) -> Verdict {
    Fault::unless(
        is_storable(ctx, element) && !matches!(element.kind(ctx), TypeKind::Opaque(_)),
        "the elements of a memref must be numbers, vectors, memrefs or of a loaded dialect's type",
    )?;
    Fault::unless(
        memory_space.is_none_or(|space| space.kind(ctx).is_memory_space(ctx)),
        "a memory space must be an integer, a string, a dictionary or a loaded dialect's attribute",
    )
}

fn check_memref(ctx: &Context, memref: &MemRefType) -> Verdict {
    check_memref_contents(ctx, memref.element, memref.memory_space)?;
    let rank = memref.shape.len();
    match memref.layout.map(|layout| layout.kind(ctx)) {
        None => Ok(()),
        Some(AttrKind::Strided(layout)) => Fault::unless(
            layout.strides.len() == rank,
            "a memref's layout must have one stride for each dimension",
        ),
        Some(AttrKind::AffineMap(map)) => Fault::unless(
            map.dim_count() == rank,
            "a memref's layout map must take as many dimensions as the memref has",
        ),
        Some(_) => Err(Fault::Rule("a memref's layout must be strided or an affine map")),
    }
}

fn check_vector(ctx: &Context, vector: &VectorType) -> Verdict {
    Fault::unless(
        vector.element == Type::INDEX || vector.element.bit_width(ctx).is_some(),
        "the elements of a vector must be integers, indices or floats",
    )?;
    Fault::unless(
        vector.shape.iter().all(|dim| dim.get().is_some_and(|size| size > 0)),
        "the dimensions of a vector must be known and positive",
    )?;
    Fault::unless(
        vector.scalable.len() == vector.shape.len(),
        "a vector must say of each dimension whether it is scalable",
    )
}
