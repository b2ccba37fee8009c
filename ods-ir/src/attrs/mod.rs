//! The builtin attributes.

mod dense;
mod make;
mod query;
mod resources;

use smallvec::SmallVec;

pub use dense::DenseElements;
pub(crate) use dense::Scalar;
pub use resources::Blob;
pub(crate) use resources::{ExternalGroup, Resources};

use crate::intern::handle;
use crate::number::WideInt;
use crate::tables::{Fault, Part, Summary};
use crate::{
    AffineMap, Context, Instance, IntegerSet, LocationKind, Name, Opaque, Result, StridedLayout,
    Type,
};

/// The dialects of MLIR that have memory spaces. It takes none from a dialect that it lacks.
const DEVICE_DIALECTS: [&str; 8] =
    ["amdgpu", "gpu", "llvm", "nvvm", "ptr", "spirv", "xegpu", "xevm"];

handle! {
    /// An interned constant. Equal attributes have equal handles.
    ///
    /// ```
    /// use ods_ir::{Context, Type};
    ///
    /// let ctx = Context::new();
    /// let pair = ctx.array_attr(&[ctx.integer_attr(Type::I8, 255), ctx.string_attr("x")]);
    /// assert_eq!(pair.display(&ctx).to_string(), r#"[-1 : i8, "x"]"#);
    /// ```
    Attr
}

/// What an [`Attr`] is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum AttrKind {
    /// `unit`
    Unit,
    /// An `index`, or an integer of up to 64 bits. Unsigned types and `i1` are zero-extended, and
    /// the rest sign-extended.
    Integer(Type, i64),
    /// An integer of more than 64 bits.
    WideInteger(Type, WideInt),
    /// The bits of a float.
    Float(Type, u128),
    /// `"text"`, which may have a type.
    String(Name, Option<Type>),
    /// A string that is not UTF-8.
    Bytes(Box<[u8]>, Option<Type>),
    /// A type.
    Type(Type),
    /// `[1, "x"]`
    Array(SmallVec<[Attr; 8]>),
    /// `{a = 1, b}`, sorted by name.
    Dictionary(SmallVec<[(Name, Attr); 4]>),
    /// `@outer::@inner`
    SymbolRef(SmallVec<[Name; 4]>),
    /// `affine_map<(d0) -> (d0)>`
    AffineMap(AffineMap),
    /// `affine_set<(d0) : (d0 >= 0)>`
    IntegerSet(IntegerSet),
    /// `strided<[4, 1], offset: ?>`
    Strided(StridedLayout),
    /// `array<i32: 1, 2>`
    I32Array(SmallVec<[i32; 8]>),
    /// `array<i64: 1, 2>`
    I64Array(SmallVec<[i64; 6]>),
    /// `array<f32: 1.0>` of any other type, in whole little-endian bytes for each element.
    DenseArray(Type, SmallVec<[u8; 16]>),
    /// `dense<[1, 2]> : tensor<2xi32>`
    Dense(DenseElements),
    /// `dense<["a", "b"]> : tensor<2x!x.string>`. A splat has one string.
    DenseStrings(Type, Box<[Box<[u8]>]>),
    /// `dense_resource<key> : tensor<2xi32>`. [`Context::resource`] has the data.
    DenseResource(Type, Name),
    /// `sparse<[[0, 1]], [5]> : tensor<2x2xi32>`
    Sparse {
        /// The type of the whole.
        ty: Type,
        /// The positions that are not zero, as dense elements.
        indices: Attr,
        /// What is at those positions, as dense elements.
        values: Attr,
    },
    /// `distinct[0]<1>`: an attribute with an identity of its own.
    Distinct(u64, Attr),
    /// `loc("file":1:2)`
    Location(LocationKind),
    /// An attribute that a dialect declares.
    Dialect(Instance),
    /// An attribute of a dialect that is not loaded, which may have a type.
    Opaque(Opaque, Option<Type>),
}

impl Attr {
    /// `unit`, in every context.
    pub const UNIT: Self = Self::from_index(0);
    /// `true`, in every context.
    pub const TRUE: Self = Self::from_index(1);
    /// `false`, in every context.
    pub const FALSE: Self = Self::from_index(2);
    /// `{}`, in every context.
    pub const EMPTY_DICTIONARY: Self = Self::from_index(3);
    pub(crate) const UNKNOWN_LOCATION: Self = Self::from_index(4);

    /// What the attribute is.
    #[inline]
    pub fn kind(self, ctx: &Context) -> &AttrKind {
        ctx.tables.attrs.get(self.index())
    }

    /// Fails if MLIR has no such attribute, or if it is beyond the [limits](crate::limits).
    #[inline]
    pub fn check(self, ctx: &Context) -> Result {
        Part::Attr(self).check(ctx)
    }
}

impl AttrKind {
    /// What the constants of [`Attr`] are, in order.
    pub(crate) fn constants() -> [Self; 5] {
        [
            Self::Unit,
            Self::Integer(Type::I1, 1),
            Self::Integer(Type::I1, 0),
            Self::Dictionary(SmallVec::new()),
            Self::Location(LocationKind::Unknown),
        ]
    }

    /// The type that follows its text.
    #[inline]
    pub(crate) fn ty(&self) -> Option<Type> {
        match *self {
            Self::Integer(ty, _)
            | Self::WideInteger(ty, _)
            | Self::Float(ty, _)
            | Self::DenseStrings(ty, _)
            | Self::DenseResource(ty, _)
            | Self::Sparse { ty, .. } => Some(ty),
            Self::Dense(ref dense) => Some(dense.ty()),
            Self::String(_, ty) | Self::Bytes(_, ty) | Self::Opaque(_, ty) => ty,
            _ => None,
        }
    }

    pub(crate) fn for_each_part(&self, visit: &mut dyn FnMut(Part)) {
        let mut attr = |attr: &Attr| visit(Part::Attr(*attr));
        match self {
            Self::Array(elements) => elements.iter().for_each(attr),
            Self::Dictionary(entries) => entries.iter().for_each(|(_, value)| attr(value)),
            Self::Sparse { indices, values, .. } => [indices, values].into_iter().for_each(attr),
            Self::Dialect(instance) => instance.for_each_part(visit),
            Self::Distinct(_, referenced) => attr(referenced),
            Self::Location(location) => location.for_each_part(&mut attr),
            Self::Type(ty) | Self::DenseArray(ty, _) => visit(Part::Type(*ty)),
            _ => {}
        }
        self.ty().into_iter().for_each(|ty| visit(Part::Type(ty)));
    }

    pub(crate) fn alias_prefix(&self) -> Option<&'static str> {
        match self {
            Self::AffineMap(_) => Some("#map"),
            Self::IntegerSet(_) => Some("#set"),
            Self::Location(_) => Some("#loc"),
            Self::Distinct(_, referenced) if *referenced != Attr::UNIT => Some("#distinct"),
            _ => None,
        }
    }

    pub(crate) fn is_memory_space(&self, ctx: &Context) -> bool {
        if let Self::Opaque(opaque, _) = self {
            return DEVICE_DIALECTS.contains(&opaque.dialect.as_str(ctx));
        }
        matches!(
            self,
            Self::Integer(..)
                | Self::WideInteger(..)
                | Self::String(..)
                | Self::Bytes(..)
                | Self::Dictionary(_)
                | Self::Dialect(_)
        )
    }

    /// The size of the data that it holds apart from other attributes and types.
    fn payload(&self, ctx: &Context) -> usize {
        let length = |name: &Name| name.as_str(ctx).len();
        match self {
            Self::WideInteger(_, value) => value.le_bytes().count(),
            Self::String(name, _) | Self::DenseResource(_, name) => length(name),
            Self::Bytes(bytes, _) => bytes.len(),
            Self::Dictionary(entries) => entries.iter().map(|(name, _)| length(name)).sum(),
            Self::SymbolRef(path) => path.iter().map(length).sum(),
            Self::AffineMap(map) => {
                let mut leaves = map.dim_count() + map.symbol_count();
                map.results().iter().for_each(|expr| expr.for_each_leaf(&mut |_| leaves += 1));
                4 * leaves
            }
            Self::IntegerSet(set) => set.to_string().len(),
            Self::Strided(layout) => 4 * layout.strides.len(),
            Self::I32Array(values) => 4 * values.len(),
            Self::I64Array(values) => 4 * values.len(),
            Self::DenseArray(_, bytes) => bytes.len(),
            Self::Dense(dense) => dense.bytes().len(),
            Self::DenseStrings(_, strings) => strings.iter().map(|text| text.len() + 4).sum(),
            Self::Location(LocationKind::File { file: name, .. } | LocationKind::Name(name, _)) => {
                length(name)
            }
            Self::Opaque(opaque, _) => opaque.size(ctx),
            _ => 0,
        }
    }

    fn check(&self, ctx: &Context) -> Result<(), Fault> {
        match self {
            Self::Integer(ty, _) => Fault::unless(
                ty.as_integer_or_index(ctx).is_some(),
                "an integer must have an integer type or 'index'",
            ),
            Self::Float(ty, _) => Fault::unless(ty.is_float(ctx), "a float must have a float type"),
            Self::Dictionary(entries) => Fault::unless(
                entries.iter().all(|(name, _)| !name.as_str(ctx).is_empty()),
                "the name of an attribute cannot be empty",
            ),
            Self::SymbolRef(path) => {
                Fault::unless(!path.is_empty(), "a reference to a symbol must have a name")
            }
            _ => Ok(()),
        }
    }

    fn summarize(&self, ctx: &Context) -> Summary {
        let has_holes = self.alias_prefix().is_some()
            || matches!(self, Self::Distinct(..) | Self::DenseResource(..));
        let mut summary = Summary::new(self.check(ctx), self.payload(ctx), has_holes);
        self.for_each_part(&mut |part| summary.include(part.summary(ctx)));
        summary
    }
}

impl Context {
    pub(crate) fn intern_attr(&self, kind: AttrKind) -> Attr {
        Attr::from_index(self.tables.attrs.intern_with::<AttrKind, _>(kind, |kind| {
            let summary = kind.summarize(self);
            (kind, summary)
        }))
    }
}
