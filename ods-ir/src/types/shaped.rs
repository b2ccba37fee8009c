//! Tensors, memrefs and vectors.

use std::fmt;

use smallvec::{SmallVec, smallvec};

use super::{Type, TypeKind};
use crate::{AffineMap, Attr, AttrKind, Context, Result, ensure};

/// A size, stride or offset, which may be unknown until run time.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Dim(i64);

/// A short list of sizes or strides.
pub type Dims = SmallVec<[Dim; 6]>;

impl Dim {
    /// `?`
    pub const DYNAMIC: Self = Self(i64::MIN);

    /// A known number. As in MLIR, `i64::MIN` stands for [`DYNAMIC`](Self::DYNAMIC).
    #[inline]
    pub const fn fixed(value: i64) -> Self {
        Self(value)
    }

    /// The number, if it is known.
    #[inline]
    pub const fn get(self) -> Option<i64> {
        if self.is_dynamic() { None } else { Some(self.0) }
    }

    /// The number as attributes store it, with `i64::MIN` for `?`.
    #[inline]
    pub const fn raw(self) -> i64 {
        self.0
    }

    /// Whether it is `?`.
    #[inline]
    pub const fn is_dynamic(self) -> bool {
        self.0 == i64::MIN
    }

    /// Whether the two can be equal at run time.
    #[inline]
    pub fn is_compatible(self, other: Self) -> bool {
        self == other || self.is_dynamic() || other.is_dynamic()
    }

    /// The sum, or an error where `+` would make an overflow dynamic.
    pub fn try_add(self, other: Self) -> Result<Self> {
        self.unless_overflowed(other, self + other)
    }

    /// The product, or an error where `*` would make an overflow dynamic.
    pub fn try_mul(self, other: Self) -> Result<Self> {
        self.unless_overflowed(other, self * other)
    }

    fn unless_overflowed(self, other: Self, result: Self) -> Result<Self> {
        ensure!(
            !result.is_dynamic() || self.is_dynamic() || other.is_dynamic(),
            "makes a size, stride or offset that is too large of {self} and {other}"
        );
        Ok(result)
    }

    fn combine(self, other: Self, operation: fn(i64, i64) -> Option<i64>) -> Self {
        self.get().zip(other.get()).and_then(|(lhs, rhs)| operation(lhs, rhs)).into()
    }
}

impl From<Option<i64>> for Dim {
    #[inline]
    fn from(value: Option<i64>) -> Self {
        value.map_or(Self::DYNAMIC, Self)
    }
}

/// The sum, which is dynamic if a term is or if it overflows.
impl std::ops::Add for Dim {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.combine(other, i64::checked_add)
    }
}

/// The product: zero if a factor is, and else dynamic if a factor is or if it overflows.
impl std::ops::Mul for Dim {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        if self.0 == 0 || other.0 == 0 { Self(0) } else { self.combine(other, i64::checked_mul) }
    }
}

impl fmt::Display for Dim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_dynamic() { f.write_str("?") } else { write!(f, "{}", self.0) }
    }
}

impl fmt::Debug for Dim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A tensor of known rank.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TensorType {
    /// The size of each dimension.
    pub shape: Dims,
    /// The type of the elements.
    pub element: Type,
    /// What a dialect has to say about how it is stored.
    pub encoding: Option<Attr>,
}

/// A memref of known rank.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MemRefType {
    /// The size of each dimension.
    pub shape: Dims,
    /// The type of the elements.
    pub element: Type,
    /// Strides or an affine map, unless the layout is the identity.
    pub layout: Option<Attr>,
    /// Where the memory is, unless it is in the default space.
    pub memory_space: Option<Attr>,
}

/// A vector.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct VectorType {
    /// The size of each dimension.
    pub shape: Dims,
    /// The type of the elements.
    pub element: Type,
    /// Whether each dimension is a multiple of its size that the target decides.
    pub scalable: SmallVec<[bool; 8]>,
}

/// Where the elements of a memref are, counted in elements.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StridedLayout {
    /// The step for each dimension.
    pub strides: Dims,
    /// Where the first element is.
    pub offset: Dim,
}

impl StridedLayout {
    /// The row-major layout without gaps.
    pub fn contiguous(shape: &[Dim]) -> Self {
        let mut strides: Dims = smallvec![Dim(1); shape.len()];
        for index in (1..shape.len()).rev() {
            // As in MLIR, the strides before an empty dimension are not known.
            let size = shape[index].get().filter(|&size| size > 0);
            strides[index - 1] = strides[index] * size.into();
        }
        Self { strides, offset: Dim(0) }
    }

    fn from_map(map: &AffineMap) -> Option<Self> {
        let [result] = map.results() else { return None };
        let mut layout = Self { strides: smallvec![Dim(0); map.dim_count()], offset: Dim(0) };
        layout.add_term(&result.simplified(), Dim(1))?;
        Some(layout)
    }

    fn add_term(&mut self, term: &crate::AffineExpr, factor: Dim) -> Option<()> {
        use ods_affine::BinaryOp::{Add, Mul};
        if let Some(position) = term.as_dim() {
            self.strides[position] = self.strides[position] + factor;
        } else if let Some((lhs, rhs)) = term.operands_of(Add) {
            self.add_term(lhs, factor)?;
            self.add_term(rhs, factor)?;
        } else if let Some((lhs, rhs)) = term.operands_of(Mul) {
            let (inner, scale) = if rhs.has_dims() { (rhs, lhs) } else { (lhs, rhs) };
            self.add_term(inner, factor * scale.as_constant().into())?;
        } else if matches!(term, crate::AffineExpr::Binary(_)) {
            return None;
        } else {
            self.offset = self.offset + factor * term.as_constant().into();
        }
        Some(())
    }
}

impl MemRefType {
    /// The strides and offset, unless the layout is a map that has none.
    pub fn strided_layout(&self, ctx: &Context) -> Option<StridedLayout> {
        match self.layout.map(|layout| layout.kind(ctx)) {
            None => Some(StridedLayout::contiguous(&self.shape)),
            Some(AttrKind::Strided(layout)) => Some(layout.clone()),
            Some(AttrKind::AffineMap(map)) => StridedLayout::from_map(map),
            Some(_) => None,
        }
    }
}

impl VectorType {
    /// Whether any dimension is scalable.
    pub fn is_scalable(&self) -> bool {
        self.scalable.contains(&true)
    }
}

impl Context {
    /// `tensor<shape x element>`
    pub fn tensor_type(&self, shape: &[Dim], element: Type) -> Type {
        self.tensor_type_with(shape, element, None)
    }

    /// A tensor type that may have an encoding.
    pub fn tensor_type_with(&self, shape: &[Dim], element: Type, encoding: Option<Attr>) -> Type {
        let shape = Dims::from_slice(shape);
        self.intern_type(TypeKind::Tensor(TensorType { shape, element, encoding }))
    }

    /// `tensor<* x element>`
    pub fn unranked_tensor_type(&self, element: Type) -> Type {
        self.intern_type(TypeKind::UnrankedTensor(element))
    }

    /// `memref<shape x element>`
    pub fn memref_type(&self, shape: &[Dim], element: Type) -> Type {
        self.memref_type_with(shape, element, None, None)
    }

    /// A memref type. An identity map is the same as no layout, and space `0` as no space.
    pub fn memref_type_with(
        &self,
        shape: &[Dim],
        element: Type,
        layout: Option<Attr>,
        memory_space: Option<Attr>,
    ) -> Type {
        let is_identity = |map: &AffineMap| map.dim_count() == shape.len() && map.is_identity();
        let layout = layout.filter(|layout| !layout.as_affine_map(self).is_some_and(is_identity));
        let (shape, memory_space) = (Dims::from_slice(shape), self.unless_default(memory_space));
        self.intern_type(TypeKind::MemRef(MemRefType { shape, element, layout, memory_space }))
    }

    /// `memref<* x element, memory_space>`
    pub fn unranked_memref_type(&self, element: Type, memory_space: Option<Attr>) -> Type {
        let memory_space = self.unless_default(memory_space);
        self.intern_type(TypeKind::UnrankedMemRef { element, memory_space })
    }

    fn unless_default(&self, memory_space: Option<Attr>) -> Option<Attr> {
        memory_space.filter(|space| space.as_i64(self) != Some(0))
    }

    /// `vector<shape x element>`
    pub fn vector_type(&self, shape: &[Dim], element: Type) -> Type {
        let scalable: SmallVec<[bool; 8]> = smallvec![false; shape.len()];
        self.vector_type_with(shape, element, &scalable)
    }

    /// A vector type, with a flag for each dimension that says whether it is scalable.
    pub fn vector_type_with(&self, shape: &[Dim], element: Type, scalable: &[bool]) -> Type {
        let (shape, scalable) = (Dims::from_slice(shape), SmallVec::from_slice(scalable));
        self.intern_type(TypeKind::Vector(VectorType { shape, element, scalable }))
    }
}

impl TypeKind {
    #[inline]
    pub(super) fn shape(&self) -> Option<&[Dim]> {
        match self {
            Self::Tensor(TensorType { shape, .. })
            | Self::MemRef(MemRefType { shape, .. })
            | Self::Vector(VectorType { shape, .. }) => Some(shape),
            _ => None,
        }
    }
}

impl Type {
    /// The parts of a ranked tensor type.
    #[inline]
    pub fn as_tensor(self, ctx: &Context) -> Option<&TensorType> {
        if let TypeKind::Tensor(tensor) = self.kind(ctx) { Some(tensor) } else { None }
    }

    /// The parts of a ranked memref type.
    #[inline]
    pub fn as_memref(self, ctx: &Context) -> Option<&MemRefType> {
        if let TypeKind::MemRef(memref) = self.kind(ctx) { Some(memref) } else { None }
    }

    /// The parts of a vector type.
    #[inline]
    pub fn as_vector(self, ctx: &Context) -> Option<&VectorType> {
        if let TypeKind::Vector(vector) = self.kind(ctx) { Some(vector) } else { None }
    }

    /// Whether it is a tensor, ranked or not.
    #[inline]
    pub fn is_tensor(self, ctx: &Context) -> bool {
        matches!(self.kind(ctx), TypeKind::Tensor(_) | TypeKind::UnrankedTensor(_))
    }

    /// Whether it is a memref, ranked or not.
    #[inline]
    pub fn is_memref(self, ctx: &Context) -> bool {
        matches!(self.kind(ctx), TypeKind::MemRef(_) | TypeKind::UnrankedMemRef { .. })
    }

    /// Whether it is a vector.
    #[inline]
    pub fn is_vector(self, ctx: &Context) -> bool {
        self.as_vector(ctx).is_some()
    }

    /// Whether it is a tensor, a memref or a vector.
    #[inline]
    pub fn is_shaped(self, ctx: &Context) -> bool {
        self.element_type(ctx) != self
    }

    /// The dimensions of a ranked tensor, ranked memref or vector.
    #[inline]
    pub fn shape(self, ctx: &Context) -> Option<&[Dim]> {
        self.kind(ctx).shape()
    }

    /// The number of dimensions, if it has a [`shape`](Self::shape).
    #[inline]
    pub fn rank(self, ctx: &Context) -> Option<usize> {
        self.shape(ctx).map(<[Dim]>::len)
    }

    /// Whether it has a shape with no `?` in it.
    pub fn has_static_shape(self, ctx: &Context) -> bool {
        self.shape(ctx).is_some_and(|shape| !shape.contains(&Dim::DYNAMIC))
    }

    /// The number of elements, if the shape is static and the number fits.
    pub fn element_count(self, ctx: &Context) -> Option<i64> {
        let shape = self.shape(ctx).filter(|_| self.has_static_shape(ctx))?;
        shape.iter().fold(Dim(1), |count, &dim| count * dim).get()
    }

    /// The type of the elements of a shaped type. Any other type is its own element.
    #[inline]
    pub fn element_type(self, ctx: &Context) -> Self {
        match *self.kind(ctx) {
            TypeKind::Tensor(TensorType { element, .. })
            | TypeKind::MemRef(MemRefType { element, .. })
            | TypeKind::Vector(VectorType { element, .. })
            | TypeKind::UnrankedTensor(element)
            | TypeKind::UnrankedMemRef { element, .. } => element,
            _ => self,
        }
    }

    /// The memory space of a memref, ranked or not, unless it is the default one.
    pub fn memory_space(self, ctx: &Context) -> Option<Attr> {
        match *self.kind(ctx) {
            TypeKind::MemRef(MemRefType { memory_space, .. })
            | TypeKind::UnrankedMemRef { memory_space, .. } => memory_space,
            _ => None,
        }
    }

    /// The same container with other elements. For a type that is not shaped, `element` itself.
    #[must_use]
    pub fn with_element(self, ctx: &Context, element: Self) -> Self {
        if !self.is_shaped(ctx) {
            return element;
        }
        let mut kind = self.kind(ctx).clone();
        if let TypeKind::Tensor(TensorType { element: slot, .. })
        | TypeKind::MemRef(MemRefType { element: slot, .. })
        | TypeKind::Vector(VectorType { element: slot, .. })
        | TypeKind::UnrankedTensor(slot)
        | TypeKind::UnrankedMemRef { element: slot, .. } = &mut kind
        {
            *slot = element;
        }
        ctx.intern_type(kind)
    }

    /// The same kind of container, with its element type, encoding and memory space, in another
    /// shape. Layouts and scalable dimensions are dropped. A type that is not shaped is unchanged.
    #[must_use]
    pub fn with_shape(self, ctx: &Context, shape: &[Dim]) -> Self {
        let element = self.element_type(ctx);
        match self.kind(ctx) {
            TypeKind::Tensor(tensor) => ctx.tensor_type_with(shape, element, tensor.encoding),
            TypeKind::UnrankedTensor(_) => ctx.tensor_type(shape, element),
            TypeKind::MemRef(_) | TypeKind::UnrankedMemRef { .. } => {
                ctx.memref_type_with(shape, element, None, self.memory_space(ctx))
            }
            TypeKind::Vector(_) => ctx.vector_type(shape, element),
            _ => self,
        }
    }

    /// Whether the two can have one shape at run time. Two types that are not shaped do.
    pub fn has_compatible_shape(self, ctx: &Context, other: Self) -> bool {
        match (self.shape(ctx), other.shape(ctx)) {
            (Some(lhs), Some(rhs)) => {
                lhs.len() == rhs.len() && lhs.iter().zip(rhs).all(|(l, r)| l.is_compatible(*r))
            }
            _ => self.is_shaped(ctx) == other.is_shaped(ctx),
        }
    }
}
