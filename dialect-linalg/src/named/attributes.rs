//! Reading, making and checking the attributes of named ops.

use ods_ir::{Attr, AttrConstraint, Context, Dim, Enum, Op, Result, Type, bail, ensure};
use smallvec::{SmallVec, smallvec};

use super::{Absence, Attribute, Layout, NamedOp};
use crate::{BinaryFn, TernaryFn, TypeFn, UnaryFn};

pub(super) type Integers = SmallVec<[i64; 4]>;

/// The integers of the attribute in this slot, row by row, or its default.
pub fn integers<const N: usize>(ctx: &Context, op: Op, slot: usize) -> [i64; N] {
    let values = NamedOp::of(op.def(ctx)).integers(ctx, op, slot);
    std::array::from_fn(|position| values.get(position).copied().unwrap_or_default())
}

/// The function that the attribute in this slot chooses, or its default.
///
/// # Panics
/// If the attribute is not declared to hold an `F`.
pub fn function<F: Enum>(ctx: &Context, op: Op, slot: usize) -> F {
    let bits = match (op.given_attr(ctx, slot), NamedOp::of(op.def(ctx)).attributes[slot]) {
        (Some(given), _) => F::DEF.bits_of(ctx, given),
        (None, Attribute::Unary(_, default)) => Some(default.bits()),
        (None, Attribute::Binary(_, default)) => Some(default.bits()),
        (None, Attribute::Ternary(_, default)) => Some(default.bits()),
        (None, Attribute::Cast(_, default)) => Some(default.bits()),
        (None, Attribute::Indices(..) | Attribute::Numbers(..)) => None,
    };
    bits.and_then(F::from_bits).expect("the attribute holds a function of this kind")
}

/// What an attribute of numbers must be.
struct Numbers {
    element: Type,
    /// The sizes, if the elements are dense.
    shape: Option<SmallVec<[Dim; 2]>>,
    is_list: bool,
    default: &'static [i64],
}

impl Attribute {
    fn numbers(&self) -> Option<Numbers> {
        let dense = |sizes: &[i64]| Some(sizes.iter().map(|&size| Dim::fixed(size)).collect());
        match *self {
            Self::Indices(_, default) => {
                let shape = dense(&[default.len() as i64]);
                Some(Numbers { element: Type::I64, shape, is_list: false, default })
            }
            Self::Numbers(_, element, layout, absence) => Some(Numbers {
                element,
                shape: if let Layout::Dense(sizes) = layout { dense(sizes) } else { None },
                is_list: matches!(layout, Layout::List),
                default: if let Absence::Default(default) = absence { default } else { &[] },
            }),
            _ => None,
        }
    }

    /// The attribute that holds these integers.
    pub(super) fn make_integers(&self, ctx: &Context, values: &[i64]) -> Result<Attr> {
        let Some(Numbers { element, shape, .. }) = self.numbers() else {
            bail!("takes no numbers there")
        };
        if let Some(wide) =
            values.iter().find(|&&value| element == Type::I32 && i32::try_from(value).is_err())
        {
            bail!("cannot hold {wide} in an attribute of i32");
        }
        let values: Vec<Attr> =
            values.iter().map(|&value| ctx.integer_attr(element, value)).collect();
        match (shape, &values[..]) {
            (Some(shape), _) => ctx.dense_attr_of(ctx.tensor_type(&shape, element), &values),
            (None, &[single]) => Ok(single),
            (None, _) => Ok(ctx.array_attr(&values)),
        }
    }

    /// The attribute that holds the function with these bits.
    pub(super) fn make_function(&self, ctx: &Context, bits: u64) -> Option<Attr> {
        Some(match self {
            Self::Unary(..) => UnaryFn::make(ctx, UnaryFn::from_bits(bits)?),
            Self::Binary(..) => BinaryFn::make(ctx, BinaryFn::from_bits(bits)?),
            Self::Ternary(..) => TernaryFn::make(ctx, TernaryFn::from_bits(bits)?),
            Self::Cast(..) => TypeFn::make(ctx, TypeFn::from_bits(bits)?),
            Self::Indices(..) | Self::Numbers(..) => return None,
        })
    }
}

impl Numbers {
    fn accepts(&self, ctx: &Context, attr: Attr) -> bool {
        let is_number = |attr: &Attr| {
            attr.ty(ctx) == Some(self.element)
                && (attr.as_i64(ctx).is_some() || attr.as_f64(ctx).is_some())
        };
        match &self.shape {
            Some(shape) => attr.as_dense(ctx).map(|dense| dense.ty()).is_some_and(|ty| {
                ty.element_type(ctx) == self.element && ty.shape(ctx) == Some(&shape[..])
            }),
            None if self.is_list => attr.as_array(ctx).is_some_and(|all| all.iter().all(is_number)),
            None => is_number(&attr),
        }
    }

    fn describe(&self, ctx: &Context) -> String {
        let element = self.element.display(ctx);
        match &self.shape {
            Some(shape) => format!("a dense {}", ctx.tensor_type(shape, self.element).display(ctx)),
            None if self.is_list => format!("an array of {element}"),
            None => format!("an {element}"),
        }
    }
}

impl NamedOp {
    /// The integers in a slot. An attribute of the wrong form has none.
    pub(super) fn integers(&self, ctx: &Context, op: Op, slot: usize) -> Integers {
        let Some(numbers) = self.attributes[slot].numbers() else { return Integers::new() };
        let Some(given) = op.given_attr(ctx, slot) else { return numbers.default.into() };
        let dense = given.as_dense(ctx).filter(|_| numbers.accepts(ctx, given));
        match (dense.and_then(|dense| dense.integers()), given.as_i64(ctx)) {
            (Some(elements), _) => elements.collect(),
            (None, Some(single)) => smallvec![single],
            (None, None) => Integers::new(),
        }
    }

    pub(super) fn check_attributes(&self, ctx: &Context, op: Op) -> Result {
        for (slot, attribute) in self.attributes.iter().enumerate() {
            if let (Some(numbers), Some(given)) = (attribute.numbers(), op.given_attr(ctx, slot)) {
                ensure!(
                    numbers.accepts(ctx, given),
                    "attribute '{}' must be {}, but is {}",
                    op.def(ctx).attrs[slot].name,
                    numbers.describe(ctx),
                    given.display(ctx)
                );
            }
        }
        Ok(())
    }
}
