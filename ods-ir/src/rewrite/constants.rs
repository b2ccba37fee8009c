//! Keeping one op for each constant, at the top of its function.

use rustc_hash::FxHashMap;

use crate::{Attr, Block, Context, InsertionPoint, Op, OpDef, PropertiesId, Result, Trait, Type};

#[derive(PartialEq, Eq, Hash)]
struct Constant {
    home: Block,
    def: &'static OpDef,
    attrs: (PropertiesId, Attr),
    ty: Type,
}

impl Constant {
    fn of(ctx: &Context, op: Op) -> Option<Self> {
        let (def, &[result]) = (op.def(ctx), op.results(ctx)) else { return None };
        if !def.has(Trait::ConstantLike) || !op.operands(ctx).is_empty() {
            return None;
        }
        let attrs = (op.properties_id(ctx), op.discardable(ctx));
        Some(Self { home: home(ctx, op)?, def, attrs, ty: result.ty(ctx) })
    }
}

/// The first block of the outermost region whose values the op can use.
fn home(ctx: &Context, mut op: Op) -> Option<Block> {
    loop {
        let parent = op.parent(ctx)?;
        if parent.has(ctx, Trait::IsolatedFromAbove)
            || !parent.is_registered(ctx)
            || parent.block(ctx).is_none()
        {
            return op.block(ctx)?.region(ctx)?.entry(ctx);
        }
        op = parent;
    }
}

#[derive(Default)]
pub(super) struct Constants(FxHashMap<Constant, Op>);

impl Constants {
    /// Replaces a constant op by an equal one, or makes it the one that others are replaced by.
    /// Says whether the IR changed.
    pub(super) fn share(&mut self, ctx: &mut Context, op: Op) -> Result<bool> {
        let Some(constant) = Constant::of(ctx, op) else { return Ok(false) };
        let home = constant.home;
        match self.kept(ctx, &constant) {
            Some(kept) if kept == op => return Ok(false),
            Some(kept) => return op.replace(ctx, &[kept.result(ctx)]).map(|()| true),
            None => self.0.insert(constant, op),
        };
        let is_kept = |other| {
            Constant::of(ctx, other).and_then(|constant| self.kept(ctx, &constant)) == Some(other)
        };
        if op.block(ctx) == Some(home) && op.previous(ctx).is_none_or(is_kept) {
            return Ok(false);
        }
        op.move_to(ctx, InsertionPoint::start(ctx, home));
        Ok(true)
    }

    /// A pattern may have erased, moved or changed the op since it was noted.
    fn kept(&self, ctx: &Context, constant: &Constant) -> Option<Op> {
        let is_current = |op: &Op| {
            op.is_live(ctx)
                && op.block(ctx) == Some(constant.home)
                && Constant::of(ctx, *op).as_ref() == Some(constant)
        };
        self.0.get(constant).copied().filter(is_current)
    }
}
