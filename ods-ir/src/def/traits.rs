//! Properties and rules that many ops share.

use super::{OpRef, Slot};
use crate::{Context, Op, Result, Type};

/// Something that an op does to memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// It reads.
    Read,
    /// It writes.
    Write,
    /// It allocates.
    Allocate,
    /// It frees.
    Free,
}

/// A property of a kind of op. The verifier enforces those that are rules.
#[derive(Clone, Copy)]
pub enum Trait {
    /// It has no effect on memory, so it can go when its results are unused.
    Pure,
    /// Its effects are those of the ops inside it, and any that it declares.
    RecursiveMemoryEffects,
    /// It has this effect, on these operands or results or on memory at large. An op that declares
    /// nothing about its effects may have any.
    Effect(Effect, Option<Slot>),
    /// The order of its operands does not matter.
    Commutative,
    /// Its one result is its first attribute.
    ConstantLike,
    /// It ends a block.
    Terminator,
    /// Its regions use no value from outside.
    IsolatedFromAbove,
    /// What is allocated on the stack inside it is freed when it ends.
    AutomaticAllocationScope,
    /// Each of its regions has at most one block.
    SingleBlock,
    /// Its one-block regions need no terminator.
    NoTerminator,
    /// Each of its regions has at most one block, which ends in this op. Builders and the custom
    /// form may leave the terminator out.
    ImplicitTerminator(OpRef),
    /// Its regions' entry blocks have no arguments.
    NoRegionArguments,
    /// In its regions a value may be used before it is defined.
    GraphRegions,
    /// Its regions are defined by its kind, so no rewrite enters them.
    SealedRegions,
    /// It stands directly inside one of these ops.
    HasParent(&'static [OpRef]),
    /// It defines the symbol in its `sym_name` attribute, if it has one.
    Symbol,
    /// The symbols directly inside it have distinct names, and are looked up there.
    SymbolTable,
    /// Directly inside it, ops of this dialect are written without the dialect's name.
    DefaultDialect(&'static str),
    /// The printed names of its first results, as in `%alloc`.
    ResultNames(&'static [&'static str]),
    /// An attribute that is dropped on reading, such as another tool's cache.
    IgnoresAttr(&'static str),
    /// Its operand groups of variable length are equally long, so their sizes are not recorded.
    SameVariadicOperandSize,
    /// The same for its results.
    SameVariadicResultSize,
    /// Its operands have one type.
    SameTypeOperands,
    /// Its operands and results have one type.
    SameOperandsAndResultType,
    /// Its operands and results have one element type.
    SameOperandsAndResultElementType,
    /// Its operands and results are all scalars, or have shapes that can be equal.
    SameOperandsAndResultShape,
    /// It applies to each element: if any operand is a vector or a tensor, the results are too,
    /// and all of those are of one kind and shape.
    Elementwise,
    /// These have one type.
    AllTypesMatch(&'static [Slot]),
    /// These have one element type.
    AllElementTypesMatch(&'static [Slot]),
    /// These have one shape.
    AllShapesMatch(&'static [Slot]),
    /// These have one rank.
    AllRanksMatch(&'static [Slot]),
    /// The second slot's type is this function of the first's.
    TypesMatch(Slot, Slot, fn(&Context, Type) -> Option<Type>),
    /// A rule of your own.
    Check(fn(&Context, Op) -> Result),
}

/// The traits that are asked about for every op, as bits.
#[derive(Clone, Copy)]
pub(crate) struct Flags(u32);

impl Flags {
    pub(crate) const EQUAL_OPERAND_GROUPS: Self = Trait::SameVariadicOperandSize.flag();
    pub(crate) const EQUAL_RESULT_GROUPS: Self = Trait::SameVariadicResultSize.flag();
    pub(crate) const DECLARES_EFFECTS: Self = Self(1 << 31);
    pub(crate) const SEES_MORE_THAN_TYPES: Self = Self(1 << 30 | Trait::Symbol.flag().0);

    pub(crate) const fn of(mut traits: &[Trait]) -> Self {
        let mut bits = 0;
        while let [first, rest @ ..] = traits {
            bits |= first.flag().0;
            traits = rest;
        }
        Self(bits)
    }

    #[inline]
    pub(crate) const fn has(self, flag: Self) -> bool {
        self.0 & flag.0 != 0
    }
}

impl Trait {
    #[inline]
    pub(crate) const fn flag(&self) -> Flags {
        let bit = match self {
            Self::Pure => 0,
            Self::RecursiveMemoryEffects => 1,
            Self::Commutative => 2,
            Self::ConstantLike => 3,
            Self::Terminator => 4,
            Self::IsolatedFromAbove => 5,
            Self::SingleBlock | Self::ImplicitTerminator(_) => 6,
            Self::NoTerminator => 7,
            Self::NoRegionArguments => 8,
            Self::GraphRegions => 9,
            Self::SealedRegions => 10,
            Self::Symbol => 11,
            Self::SymbolTable => 12,
            Self::SameVariadicOperandSize => 13,
            Self::SameVariadicResultSize => 14,
            Self::SameTypeOperands => 15,
            Self::SameOperandsAndResultType => 16,
            Self::SameOperandsAndResultElementType => 17,
            Self::SameOperandsAndResultShape => 18,
            Self::Elementwise => 19,
            Self::AutomaticAllocationScope => 20,
            Self::Effect(..) => return Flags::DECLARES_EFFECTS,
            Self::HasParent(_) | Self::Check(_) => 30,
            _ => return Flags(0),
        };
        Flags(1 << bit)
    }
}
