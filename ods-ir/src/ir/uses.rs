//! Operands, and the list of uses that each value has.

use super::arena::Id;
use super::{Op, Storage, Value};
use crate::Context;

/// All ops' operands. Each op has a run of it; `links` runs beside `values`.
#[derive(Default)]
pub(super) struct OperandPool {
    values: Vec<Value>,
    links: Vec<Link>,
    /// The starts of free runs, by size class.
    free: Vec<Vec<u32>>,
}

#[derive(Clone, Copy)]
struct Link {
    user: Id,
    previous: Option<Id>,
    next: Option<Id>,
}

#[derive(Clone, Copy)]
pub(super) struct OperandRange {
    start: u32,
    len: u32,
}

impl OperandRange {
    pub(super) const EMPTY: Self = Self { start: 0, len: 0 };

    #[inline]
    fn indices(self) -> std::ops::Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }
}

/// The class and capacity of a run: exact while it is short, then a power of two.
#[inline]
fn size_class(len: usize) -> (usize, usize) {
    const EXACT: usize = 8;
    if len <= EXACT {
        return (len, len);
    }
    let capacity = len.next_power_of_two();
    (EXACT + capacity.ilog2() as usize, capacity)
}

impl OperandPool {
    #[inline]
    pub(super) fn get(&self, range: OperandRange) -> &[Value] {
        &self.values[range.indices()]
    }
}

impl Storage {
    #[inline]
    pub(super) fn attach_operands(&mut self, op: Op, values: &[Value]) {
        let Some(&first) = values.first() else { return };
        let (class, capacity) = size_class(values.len());
        let pool = &mut self.operands;
        let reused = pool.free.get_mut(class).and_then(Vec::pop).map(|start| start as usize);
        let start = reused.unwrap_or_else(|| {
            let start = pool.values.len();
            pool.values.resize(start + capacity, first);
            pool.links.resize(start + capacity, Link { user: op.0.id, previous: None, next: None });
            start
        });
        for (slot, &value) in (start..).zip(values) {
            self.link(slot, op.0.id, value);
        }
        self.ops[op.0.id].operands = OperandRange { start: start as u32, len: values.len() as u32 };
    }

    pub(super) fn detach_operands(&mut self, op: Id) {
        let range = std::mem::replace(&mut self.ops[op].operands, OperandRange::EMPTY);
        if range.len == 0 {
            return;
        }
        range.indices().for_each(|slot| self.unlink(slot));
        let (free, (class, _)) = (&mut self.operands.free, size_class(range.len as usize));
        if free.len() <= class {
            free.resize_with(class + 1, Vec::new);
        }
        free[class].push(range.start);
    }

    #[inline]
    fn link(&mut self, slot: usize, user: Id, value: Value) {
        let id = Id::from_index(slot);
        let next = self.values[value.0].first_use.replace(id);
        if let Some(next) = next {
            self.operands.links[next.index()].previous = Some(id);
        }
        self.operands.links[slot] = Link { user, previous: None, next };
        self.operands.values[slot] = value;
    }

    fn unlink(&mut self, slot: usize) {
        let (Link { previous, next, .. }, value) =
            (self.operands.links[slot], self.operands.values[slot]);
        if let Some(next) = next {
            self.operands.links[next.index()].previous = previous;
        }
        if let Some(previous) = previous {
            self.operands.links[previous.index()].next = next;
        }
        // When a whole region is freed, a value can go before its users.
        if !self.values.contains(value.0) {
            return;
        }
        if previous.is_none() {
            self.values[value.0.id].first_use = next;
        }
        if self.journal.is_some()
            && self.values[value.0.id].first_use.is_none()
            && let Some(unused) = self.defining_op(value)
        {
            self.record(unused);
        }
    }

    fn relink(&mut self, slot: usize, value: Value) {
        let user = self.operands.links[slot].user;
        self.unlink(slot);
        self.link(slot, user, value);
        self.record(Op(self.ops.key(user)));
    }
}

/// One operand of one op.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Use {
    /// The op.
    pub user: Op,
    /// The position among all its operands.
    pub operand: usize,
}

impl Op {
    /// Makes one operand another value.
    ///
    /// # Panics
    /// If the op has no such operand.
    pub fn set_operand(self, ctx: &mut Context, index: usize, value: Value) {
        let slot = ctx.ir.ops[self.0].operands.indices().nth(index);
        ctx.ir.relink(slot.expect("the op has this operand"), value);
    }
}

impl Value {
    /// The operands that are this value, latest first.
    pub fn uses(self, ctx: &Context) -> impl Iterator<Item = Use> {
        let (ir, links) = (&ctx.ir, &ctx.ir.operands.links);
        std::iter::successors(ir.values[self.0].first_use, |slot| links[slot.index()].next).map(
            |slot| {
                let user = links[slot.index()].user;
                Use {
                    user: Op(ir.ops.key(user)),
                    operand: slot.index() - ir.ops[user].operands.start as usize,
                }
            },
        )
    }

    /// The op of each use.
    pub fn users(self, ctx: &Context) -> impl Iterator<Item = Op> {
        self.uses(ctx).map(|found| found.user)
    }

    /// Whether any op uses this value.
    #[inline]
    pub fn is_used(self, ctx: &Context) -> bool {
        ctx.ir.values[self.0].first_use.is_some()
    }

    /// Whether exactly one operand is this value.
    pub fn has_one_use(self, ctx: &Context) -> bool {
        self.uses(ctx).take(2).count() == 1
    }

    /// Makes every use of this value a use of another.
    pub fn replace_all_uses(self, ctx: &mut Context, replacement: Value) {
        while let Some(slot) = ctx.ir.values[self.0].first_use.filter(|_| self != replacement) {
            ctx.ir.relink(slot.index(), replacement);
        }
    }

    /// Makes the chosen uses of this value uses of another.
    pub fn replace_uses_if(
        self,
        ctx: &mut Context,
        replacement: Value,
        mut chosen: impl FnMut(&Context, Use) -> bool,
    ) {
        let uses: Vec<Use> = self.uses(ctx).filter(|&found| chosen(ctx, found)).collect();
        for Use { user, operand } in uses {
            user.set_operand(ctx, operand, replacement);
        }
    }
}
