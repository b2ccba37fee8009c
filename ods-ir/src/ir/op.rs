//! Reading an op.

use super::arena::Key;
use super::{Block, Region, Value};
use crate::builtin::UNREGISTERED;
use crate::def::Layout;
use crate::{Context, Error, Location, OpDef, OpHandle, RegionDef, Trait};

/// An operation. Like every handle it is `Copy`, and means something only with its [`Context`].
///
/// Using a handle after its op was erased is a fault in the program, and panics even if the slot
/// has been reused since. [`is_live`](Self::is_live) asks first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Op(pub(crate) Key);

impl Op {
    /// Its kind.
    #[inline]
    pub fn def(self, ctx: &Context) -> &'static OpDef {
        ctx.ir.ops[self.0].def
    }

    /// Its full name, such as `arith.addi`.
    pub fn name(self, ctx: &Context) -> String {
        self.unregistered_name(ctx).map_or_else(|| self.def(ctx).to_string(), str::to_owned)
    }

    /// Whether a loaded dialect declares it.
    #[inline]
    pub fn is_registered(self, ctx: &Context) -> bool {
        *self.def(ctx) != UNREGISTERED
    }

    pub(crate) fn unregistered_name(self, ctx: &Context) -> Option<&str> {
        if self.is_registered(ctx) { None } else { self.attr(ctx, 0)?.as_str(ctx) }
    }

    /// What stands in the `<...>` of an op that no loaded dialect declares.
    pub fn unregistered_properties(self, ctx: &Context) -> Option<crate::Attr> {
        self.given_attr(ctx, 1).filter(|_| !self.is_registered(ctx))
    }

    /// Whether it is a `T`.
    #[inline]
    pub fn is<T: OpHandle>(self, ctx: &Context) -> bool {
        self.def(ctx) == T::def()
    }

    /// The op as a `T`, if it is one.
    #[inline]
    pub fn cast<T: OpHandle>(self, ctx: &Context) -> Option<T> {
        self.is::<T>(ctx).then(|| T::wrap(self))
    }

    /// Whether its kind has a trait that takes no parameters.
    #[inline]
    pub fn has(self, ctx: &Context, wanted: Trait) -> bool {
        self.def(ctx).has(wanted)
    }

    /// Whether it has not been erased.
    #[inline]
    pub fn is_live(self, ctx: &Context) -> bool {
        ctx.ir.ops.contains(self.0)
    }

    /// A small number that no other live op has, for tables on the side.
    #[inline]
    pub fn index(self) -> usize {
        self.0.id.index()
    }

    /// Where it came from.
    #[inline]
    pub fn location(self, ctx: &Context) -> Location {
        ctx.ir.ops[self.0].location
    }

    /// All its operands.
    #[inline]
    pub fn operands(self, ctx: &Context) -> &[Value] {
        ctx.ir.operands.get(ctx.ir.ops[self.0].operands)
    }

    /// All its results.
    #[inline]
    pub fn results(self, ctx: &Context) -> &[Value] {
        ctx.ir.ops[self.0].results.as_slice()
    }

    /// Its first result.
    ///
    /// # Panics
    /// If it has none.
    #[inline]
    pub fn result(self, ctx: &Context) -> Value {
        *self.results(ctx).first().expect("the op has a result")
    }

    /// All its regions.
    #[inline]
    pub fn regions(self, ctx: &Context) -> &[Region] {
        ctx.ir.ops[self.0].nested.as_ref().map_or(&[], |nested| &nested.regions)
    }

    /// All its successors.
    #[inline]
    pub fn successors(self, ctx: &Context) -> &[Block] {
        ctx.ir.ops[self.0].nested.as_ref().map_or(&[], |nested| &nested.successors)
    }

    /// The positions, among all its operands, of a declared group.
    pub fn operand_range(self, ctx: &Context, group: usize) -> std::ops::Range<usize> {
        let layout = &self.def(ctx).operand_layout;
        let sizes = if layout.segmented { &*self.properties(ctx).operand_sizes } else { &[] };
        layout.range(group, self.operands(ctx).len(), sizes)
    }

    /// The operands of the group at this position in its declaration.
    #[inline]
    pub fn operand_group(self, ctx: &Context, group: usize) -> &[Value] {
        let sizes = || &*self.properties(ctx).operand_sizes;
        select(self.operands(ctx), &self.def(ctx).operand_layout, group, sizes)
    }

    /// The results of the group at this position in its declaration.
    #[inline]
    pub fn result_group(self, ctx: &Context, group: usize) -> &[Value] {
        let sizes = || &*self.properties(ctx).result_sizes;
        select(self.results(ctx), &self.def(ctx).result_layout, group, sizes)
    }

    /// The regions of the group at this position in its declaration.
    pub fn region_group(self, ctx: &Context, group: usize) -> &[Region] {
        select(self.regions(ctx), &self.def(ctx).region_layout, group, || &[])
    }

    /// The successors of the group at this position in its declaration.
    pub fn successor_group(self, ctx: &Context, group: usize) -> &[Block] {
        select(self.successors(ctx), &self.def(ctx).successor_layout, group, || &[])
    }

    /// The declaration of the group that region number `index` is in.
    #[inline]
    pub(crate) fn region_def(self, ctx: &Context, index: usize) -> &'static RegionDef {
        let def = self.def(ctx);
        if def.region_layout.is_fixed() {
            return &def.regions[index];
        }
        let total = self.regions(ctx).len();
        let before = |&group: &usize| def.region_layout.range(group, total, &[]).end <= index;
        &def.regions[(0..def.regions.len()).take_while(before).count()]
    }

    /// The argument types that its declaration gives to region number `index`, if it gives any.
    pub(crate) fn declared_arguments(
        self,
        ctx: &Context,
        index: usize,
    ) -> crate::Result<Option<crate::TypeList>> {
        let is_single = |group: &&RegionDef| group.arity == crate::Arity::Single;
        let (declared, groups) = (self.region_def(ctx, index), self.def(ctx).regions.iter());
        let position =
            if is_single(&declared) { 0 } else { index - groups.take_while(is_single).count() };
        declared.arguments.map(|arguments| arguments(ctx, self, position)).transpose()
    }

    /// The block that it is in.
    #[inline]
    pub fn block(self, ctx: &Context) -> Option<Block> {
        ctx.ir.ops[self.0].block.map(|block| Block(ctx.ir.blocks.key(block)))
    }

    /// The op that it is directly inside.
    #[inline]
    pub fn parent(self, ctx: &Context) -> Option<Op> {
        self.block(ctx)?.parent_op(ctx)
    }

    /// The ops that it is inside, innermost first.
    pub fn ancestors(self, ctx: &Context) -> impl Iterator<Item = Op> {
        std::iter::successors(self.parent(ctx), |op| op.parent(ctx))
    }

    /// Whether `other` is this op or is inside it.
    pub fn contains(self, ctx: &Context, other: Op) -> bool {
        self == other || other.ancestors(ctx).any(|ancestor| ancestor == self)
    }

    /// The op after it in its block.
    #[inline]
    pub fn next(self, ctx: &Context) -> Option<Op> {
        ctx.ir.ops[self.0].next.map(|op| Op(ctx.ir.ops.key(op)))
    }

    /// The op before it in its block.
    #[inline]
    pub fn previous(self, ctx: &Context) -> Option<Op> {
        ctx.ir.ops[self.0].previous.map(|op| Op(ctx.ir.ops.key(op)))
    }

    /// An error about this op, with its name and its position.
    #[cold]
    pub fn error(self, ctx: &Context, message: impl Into<String>) -> Error {
        self.locate(ctx, Error::new(message))
    }

    /// Gives an error this op's name and position, unless it is about some op or place already.
    #[cold]
    pub fn locate(self, ctx: &Context, error: Error) -> Error {
        let mut around = std::iter::once(self).chain(self.ancestors(ctx));
        error.about(&self.name(ctx), around.find_map(|op| op.location(ctx).position(ctx)))
    }
}

impl OpDef {
    /// [`Op::locate`] for an op that could not be created.
    #[cold]
    pub(crate) fn locate(&self, ctx: &Context, location: Location, error: Error) -> Error {
        error.about(&self.to_string(), location.position(ctx))
    }
}

#[inline]
fn select<'c, T>(
    all: &'c [T],
    layout: &Layout,
    group: usize,
    sizes: impl FnOnce() -> &'c [u32],
) -> &'c [T] {
    if layout.is_fixed() {
        return std::slice::from_ref(&all[group]);
    }
    &all[layout.range(group, all.len(), if layout.segmented { sizes() } else { &[] })]
}
