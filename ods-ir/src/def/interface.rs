//! Behaviour that ops of many kinds share, looked up at run time.

use std::any::Any;

use super::{OpDef, OpHandle};
use crate::verify::Accepted;
use crate::{Context, Op, Result};

/// One op kind's implementation of one interface.
#[derive(Clone, Copy)]
pub struct InterfaceImpl {
    /// Functions or data for this kind of op. The table's type says which interface it is.
    pub table: &'static (dyn Any + Sync),
    /// The interface's own check, which runs before the op's `verify` hook.
    pub verify: Option<fn(&Context, Op) -> Result>,
}

/// What [`Op::interface`] asks for. `#[interface]` implements it for `dyn YourTrait`.
pub trait Interface {
    /// The type of [`InterfaceImpl::table`].
    type Table: Any + Sync;
    /// An op together with its table.
    type Handle;

    /// Joins the two.
    fn bind(op: Op, table: &'static Self::Table) -> Self::Handle;
}

/// The table that says how the op `O` implements this interface. `#[interface]` implements it for
/// `dyn YourTrait`.
pub trait ImplementedBy<O> {
    /// The table, with the interface's check.
    const IMPL: InterfaceImpl;
}

impl Context {
    /// Makes `O`, which may be another crate's op, implement an interface in this context, as in
    /// `ctx.attach::<dyn Cost, AddIOp>()`.
    pub fn attach<I: ImplementedBy<O> + ?Sized, O: OpHandle>(&mut self) -> &mut Self {
        self.attach_interface(O::def(), I::IMPL);
        self
    }

    /// Makes a kind of op, which may be another crate's, implement an interface in this context.
    /// An implementation that the kind already has stays.
    pub fn attach_interface(&mut self, def: &'static OpDef, implementation: InterfaceImpl) {
        // Ops that have passed their checks may fail the interface's.
        self.ir.accepted = Accepted::default();
        let attached = self.registry.attached.entry(def).or_default();
        let id = |of: &InterfaceImpl| (of.table as &dyn Any).type_id();
        if !def.interfaces.iter().chain(&*attached).any(|old| id(old) == id(&implementation)) {
            attached.push(implementation);
        }
    }

    #[inline]
    pub(crate) fn interfaces_of(
        &self,
        def: &'static OpDef,
    ) -> impl Iterator<Item = &InterfaceImpl> {
        def.interfaces.iter().chain(self.attached_to(def))
    }

    #[inline]
    fn attached_to(&self, def: &'static OpDef) -> &[InterfaceImpl] {
        self.registry.attached.get(def).map_or(&[], Vec::as_slice)
    }
}

impl Op {
    /// This op as an implementer of `I`, if it is one. Nothing is allocated.
    pub fn interface<I: Interface + ?Sized>(self, ctx: &Context) -> Option<I::Handle> {
        self.table(ctx).map(|table| I::bind(self, table))
    }

    /// The op's interface table of type `T`. An interface that is only data needs no more.
    pub fn table<T: Any>(self, ctx: &Context) -> Option<&'static T> {
        let find = |among: &[InterfaceImpl]| {
            among.iter().find_map(|found| (found.table as &dyn Any).downcast_ref())
        };
        let def = self.def(ctx);
        find(def.interfaces).or_else(|| find(ctx.attached_to(def)))
    }
}
