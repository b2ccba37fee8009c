//! SSA values.

use smallvec::SmallVec;

use super::arena::Key;
use super::storage::ARGUMENT;
use super::{Block, Op, Storage};
use crate::{Attr, Context, Location, OpHandle, Trait, Type};

/// An op's result or a block's argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Value(pub(crate) Key);

/// A short list of values.
pub type ValueList = SmallVec<[Value; 4]>;

/// What defines a value, and the value's position there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueOwner {
    /// It is a result of this op.
    Result(Op, usize),
    /// It is an argument of this block.
    Argument(Block, usize),
}

impl Storage {
    #[inline]
    pub(super) fn defining_op(&self, value: Value) -> Option<Op> {
        let data = &self.values[value.0];
        data.owner.filter(|_| data.position & ARGUMENT == 0).map(|op| Op(self.ops.key(op)))
    }
}

impl Value {
    /// Its type.
    #[inline]
    pub fn ty(self, ctx: &Context) -> Type {
        ctx.ir.values[self.0].ty
    }

    /// Changes its type. Its op and its users must be made to agree.
    pub fn set_type(self, ctx: &mut Context, ty: Type) {
        ctx.ir.values[self.0].ty = ty;
    }

    /// What defines it. Only while text is being parsed can that be unknown.
    #[inline]
    pub fn owner(self, ctx: &Context) -> Option<ValueOwner> {
        let data = &ctx.ir.values[self.0];
        let (owner, position) = (data.owner?, (data.position & !ARGUMENT) as usize);
        Some(if data.position & ARGUMENT == 0 {
            ValueOwner::Result(Op(ctx.ir.ops.key(owner)), position)
        } else {
            ValueOwner::Argument(Block(ctx.ir.blocks.key(owner)), position)
        })
    }

    /// The op whose result it is.
    #[inline]
    pub fn defining_op(self, ctx: &Context) -> Option<Op> {
        ctx.ir.defining_op(self)
    }

    /// The op whose result it is, if that is a `T`.
    pub fn defined_by<T: OpHandle>(self, ctx: &Context) -> Option<T> {
        self.defining_op(ctx)?.cast(ctx)
    }

    /// The block that defines it.
    pub fn block(self, ctx: &Context) -> Option<Block> {
        match self.owner(ctx)? {
            ValueOwner::Result(op, _) => op.block(ctx),
            ValueOwner::Argument(block, _) => Some(block),
        }
    }

    /// Whether it is defined somewhere in the regions of `op`.
    pub fn is_inside(self, ctx: &Context, op: Op) -> bool {
        let parent = self.block(ctx).and_then(|block| block.parent_op(ctx));
        parent.is_some_and(|parent| op.contains(ctx, parent))
    }

    /// Where it is defined.
    pub fn location(self, ctx: &Context) -> Location {
        match self.owner(ctx) {
            Some(ValueOwner::Result(op, _)) => op.location(ctx),
            Some(ValueOwner::Argument(block, n)) => ctx.ir.blocks[block.0].argument_locations[n],
            None => Location::UNKNOWN,
        }
    }

    /// Its value, if a constant op defines it.
    #[inline]
    pub fn constant(self, ctx: &Context) -> Option<Attr> {
        self.defining_op(ctx).filter(|op| op.has(ctx, Trait::ConstantLike))?.attr(ctx, 0)
    }

    /// Its value, if it is a constant integer or index.
    pub fn constant_integer(self, ctx: &Context) -> Option<i64> {
        self.constant(ctx)?.as_i64(ctx)
    }

    /// Whether it has not been erased.
    #[inline]
    pub fn is_live(self, ctx: &Context) -> bool {
        ctx.ir.values.contains(self.0)
    }

    /// A small number that no other live value has, for tables on the side.
    #[inline]
    pub fn index(self) -> usize {
        self.0.id.index()
    }
}

impl Context {
    /// The types of some values.
    pub fn types_of(&self, values: &[Value]) -> crate::TypeList {
        values.iter().map(|value| value.ty(self)).collect()
    }
}
