//! The builtin types.
//!
//! Constructors cannot fail. [`Type::check`] says whether MLIR has such a type, at no cost; the
//! parser and the verifier ask it.

mod check;
mod shaped;

use smallvec::SmallVec;

pub use shaped::{Dim, Dims, MemRefType, StridedLayout, TensorType, VectorType};

use crate::intern::handle;
use crate::number::{FloatFormat, Signedness};
use crate::tables::{Part, Summary};
use crate::{Attr, Context, Instance, Name, Result};

handle! {
    /// An interned type. Equal types have equal handles.
    ///
    /// ```
    /// use ods_ir::{Context, Dim, Type};
    ///
    /// let ctx = Context::new();
    /// let matrix = ctx.tensor_type(&[Dim::fixed(4), Dim::DYNAMIC], Type::F32);
    /// assert_eq!(matrix.display(&ctx).to_string(), "tensor<4x?xf32>");
    /// assert_eq!(matrix.element_type(&ctx), Type::F32);
    /// ```
    Type
}

/// A short list of types.
pub type TypeList = SmallVec<[Type; 4]>;

/// What a [`Type`] is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TypeKind {
    /// `i32`, `si8`, `ui1`
    Integer {
        /// The number of bits.
        width: u32,
        /// How the bits are read.
        signedness: Signedness,
    },
    /// `index`
    Index,
    /// `f32`, `bf16`, `f8E4M3FN`
    Float(FloatFormat),
    /// `none`
    None,
    /// `complex<f32>`
    Complex(Type),
    /// `tuple<i32, f32>`
    Tuple(TypeList),
    /// `(i32) -> f32`
    Function(FunctionType),
    /// `tensor<4x?xf32>`
    Tensor(TensorType),
    /// `tensor<*xf32>`
    UnrankedTensor(Type),
    /// `memref<4x?xf32>`
    MemRef(MemRefType),
    /// `memref<*xf32>`
    UnrankedMemRef {
        /// The type of the elements.
        element: Type,
        /// Where the memory is, unless it is in the default space.
        memory_space: Option<Attr>,
    },
    /// `vector<4x[8]xf32>`
    Vector(VectorType),
    /// A type that a dialect declares.
    Dialect(Instance),
    /// A type of a dialect that is not loaded.
    Opaque(Opaque),
}

/// The text of a type or attribute whose dialect is not loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Opaque {
    /// The dialect's name.
    pub dialect: Name,
    /// The rest, as it was written.
    pub body: Name,
}

/// The inputs and results of a function.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FunctionType {
    /// The types of the arguments.
    pub inputs: TypeList,
    /// The types of the results.
    pub results: TypeList,
}

macro_rules! constants {
    ($($index:literal $name:ident $text:literal $kind:expr,)*) => {
        impl Type {
            $(#[doc = concat!("`", $text, "`, in every context.")]
            pub const $name: Self = Self::from_index($index);)*
        }

        impl TypeKind {
            pub(crate) const CONSTANTS: [Self; [$($index),*].len()] = [$($kind),*];
        }
    };
}

constants! {
    0 INDEX "index" Self::Index,
    1 NONE "none" Self::None,
    2 I1 "i1" Self::signless(1),
    3 I8 "i8" Self::signless(8),
    4 I16 "i16" Self::signless(16),
    5 I32 "i32" Self::signless(32),
    6 I64 "i64" Self::signless(64),
    7 F16 "f16" Self::Float(FloatFormat::F16),
    8 BF16 "bf16" Self::Float(FloatFormat::BF16),
    9 F32 "f32" Self::Float(FloatFormat::F32),
    10 F64 "f64" Self::Float(FloatFormat::F64),
}

/// MLIR gives an alias to a tuple that is longer than this.
const LONGEST_INLINE_TUPLE: usize = 16;

impl TypeKind {
    const fn signless(width: u32) -> Self {
        Self::Integer { width, signedness: Signedness::Signless }
    }

    pub(crate) fn for_each_part(&self, visit: &mut dyn FnMut(Part)) {
        let (types, more_types, attrs): (&[Type], &[Type], _) = match self {
            Self::Integer { .. } | Self::Index | Self::Float(_) | Self::None | Self::Opaque(_) => {
                return;
            }
            Self::Dialect(instance) => return instance.for_each_part(visit),
            Self::Complex(element)
            | Self::UnrankedTensor(element)
            | Self::Vector(VectorType { element, .. }) => (&[*element], &[], [None, None]),
            Self::Tuple(types) => (types, &[], [None, None]),
            Self::Function(function) => (&function.inputs, &function.results, [None, None]),
            Self::Tensor(tensor) => (&[tensor.element], &[], [tensor.encoding, None]),
            Self::MemRef(memref) => (&[memref.element], &[], [memref.layout, memref.memory_space]),
            Self::UnrankedMemRef { element, memory_space } => {
                (&[*element], &[], [*memory_space, None])
            }
        };
        types.iter().chain(more_types).for_each(|&ty| visit(Part::Type(ty)));
        attrs.into_iter().flatten().for_each(|attr| visit(Part::Attr(attr)));
    }

    pub(crate) fn alias_prefix(&self) -> Option<&'static str> {
        matches!(self, Self::Tuple(types) if types.len() > LONGEST_INLINE_TUPLE).then_some("!tuple")
    }

    fn summarize(&self, ctx: &Context) -> Summary {
        let payload = match self {
            Self::Opaque(opaque) => opaque.size(ctx),
            _ => self.shape().map_or(0, |shape| 4 * shape.len()),
        };
        let mut summary = Summary::new(self.check(ctx), payload, self.alias_prefix().is_some());
        self.for_each_part(&mut |part| summary.include(part.summary(ctx)));
        summary
    }
}

impl Opaque {
    pub(crate) fn size(self, ctx: &Context) -> usize {
        self.dialect.as_str(ctx).len() + self.body.as_str(ctx).len()
    }
}

impl Context {
    pub(crate) fn intern_type(&self, kind: TypeKind) -> Type {
        Type::from_index(self.tables.types.intern_with::<TypeKind, _>(kind, |kind| {
            let summary = kind.summarize(self);
            (kind, summary)
        }))
    }

    /// The signless integer type of this width.
    pub fn integer_type(&self, width: u32) -> Type {
        self.intern_type(TypeKind::signless(width))
    }

    /// An integer type that may be signed or unsigned.
    pub fn integer_type_with(&self, width: u32, signedness: Signedness) -> Type {
        self.intern_type(TypeKind::Integer { width, signedness })
    }

    /// The float type of this format.
    pub fn float_type(&self, format: FloatFormat) -> Type {
        self.intern_type(TypeKind::Float(format))
    }

    /// `complex<element>`
    pub fn complex_type(&self, element: Type) -> Type {
        self.intern_type(TypeKind::Complex(element))
    }

    /// `tuple<types>`
    pub fn tuple_type(&self, types: &[Type]) -> Type {
        self.intern_type(TypeKind::Tuple(TypeList::from_slice(types)))
    }

    /// `(inputs) -> (results)`
    pub fn function_type(&self, inputs: &[Type], results: &[Type]) -> Type {
        let (inputs, results) = (TypeList::from_slice(inputs), TypeList::from_slice(results));
        self.intern_type(TypeKind::Function(FunctionType { inputs, results }))
    }
}

impl Type {
    /// What the type is.
    #[inline]
    pub fn kind(self, ctx: &Context) -> &TypeKind {
        ctx.tables.types.get(self.index())
    }

    /// Fails if MLIR has no such type, or if it is beyond the [limits](crate::limits).
    #[inline]
    pub fn check(self, ctx: &Context) -> Result {
        Part::Type(self).check(ctx)
    }

    /// The width and signedness of an integer type. `index` is not one.
    #[inline]
    pub fn as_integer(self, ctx: &Context) -> Option<(u32, Signedness)> {
        let TypeKind::Integer { width, signedness } = *self.kind(ctx) else { return None };
        Some((width, signedness))
    }

    /// As [`as_integer`](Self::as_integer), with `index` as the 64 signless bits that store it.
    #[inline]
    pub fn as_integer_or_index(self, ctx: &Context) -> Option<(u32, Signedness)> {
        if self == Self::INDEX { Some((64, Signedness::Signless)) } else { self.as_integer(ctx) }
    }

    /// The format of a float type.
    #[inline]
    pub fn as_float(self, ctx: &Context) -> Option<FloatFormat> {
        if let TypeKind::Float(format) = self.kind(ctx) { Some(*format) } else { None }
    }

    /// The type of the two parts of a complex type.
    #[inline]
    pub fn as_complex(self, ctx: &Context) -> Option<Self> {
        if let TypeKind::Complex(part) = self.kind(ctx) { Some(*part) } else { None }
    }

    /// The inputs and results of a function type.
    #[inline]
    pub fn as_function(self, ctx: &Context) -> Option<&FunctionType> {
        if let TypeKind::Function(function) = self.kind(ctx) { Some(function) } else { None }
    }

    /// Whether it is an integer type, of any signedness. `index` is not one.
    #[inline]
    pub fn is_integer(self, ctx: &Context) -> bool {
        self.as_integer(ctx).is_some()
    }

    /// Whether it is an integer type such as `i32`, neither signed nor unsigned.
    #[inline]
    pub fn is_signless_integer(self, ctx: &Context) -> bool {
        matches!(self.as_integer(ctx), Some((_, Signedness::Signless)))
    }

    /// Whether it is a float type.
    #[inline]
    pub fn is_float(self, ctx: &Context) -> bool {
        self.as_float(ctx).is_some()
    }

    /// The number of bits of an integer or float type. `index` has none.
    #[inline]
    pub fn bit_width(self, ctx: &Context) -> Option<u32> {
        match *self.kind(ctx) {
            TypeKind::Integer { width, .. } => Some(width),
            TypeKind::Float(format) => Some(format.width()),
            _ => None,
        }
    }
}
