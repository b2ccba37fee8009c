//! Applying patterns, folds and dead-code removal until nothing changes.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Pass;
use super::constants::Constants;
use crate::verify::Dominators;
use crate::{Builder, Context, Op, OpDef, OpHandle, Result, Trait};

/// Patterns that undo each other would never end. A run may rewrite this often for each op that it
/// starts with, and a thousand ops are always counted.
const REWRITES_PER_OP: usize = 100;

/// `--canonicalize`: see [`canonicalize`].
pub const CANONICALIZE: Pass = Pass::new(
    "canonicalize",
    "Fold, simplify and remove unused ops until nothing changes",
    |ctx, module| canonicalize(ctx, module).map(drop),
);

/// Folds, removes dead ops and runs each op's `canonicalize` hook and the
/// [registered](crate::register_canonicalization) patterns, inside `root`, until nothing changes.
/// Says whether anything did.
pub fn canonicalize(ctx: &mut Context, root: Op) -> Result<bool> {
    let mut patterns = Patterns::new();
    patterns.add_any(|b, op| op.def(b).hooks.canonicalize.map_or(Ok(false), |hook| hook(b, op)));
    inventory::iter::<Canonicalization>().for_each(|registered| registered.0(&mut patterns));
    patterns.apply(ctx, root)
}

/// Patterns for [`canonicalize`] to find.
#[doc(hidden)]
pub struct Canonicalization(pub fn(&mut Patterns<'_>));

inventory::collect!(Canonicalization);

/// Has [`canonicalize`] call a `fn(&mut Patterns)` for more patterns. This is for those that no op's
/// own hook can hold: patterns on an interface, or on an op of another crate.
#[macro_export]
macro_rules! register_canonicalization {
    ($add:expr) => {
        $crate::inventory::submit!($crate::Canonicalization($add));
    };
}

type Pattern<'p> = Box<dyn Fn(&mut Builder<'_>, Op) -> Result<bool> + 'p>;

/// A set of rewrites.
///
/// A pattern is a function of a builder, which stands before the op, and the op. It gives `true`
/// if it changed the IR, and must change nothing if it gives `false`.
///
/// ```
/// use ods_ir::{Builder, Context, Patterns, Result, UnrealizedConversionCastOp as CastOp};
///
/// fn drop_needless_cast(b: &mut Builder, cast: CastOp) -> Result<bool> {
///     let inputs = cast.operands(b).to_vec();
///     let is_needless = b.types_of(&inputs) == b.types_of(cast.results(b));
///     if is_needless {
///         b.replace(*cast, &inputs)?;
///     }
///     Ok(is_needless)
/// }
///
/// let mut ctx = Context::new();
/// ctx.allow_unregistered(true);
/// let module = ctx.parse("casts.mlir", r#"
///     %0 = "my.source"() : () -> i32
///     %1 = unrealized_conversion_cast %0 : i32 to i32
///     "my.sink"(%1) : (i32) -> ()"#)?;
/// Patterns::new().add(drop_needless_cast).apply(&mut ctx, *module)?;
/// assert!(module.find_all::<CastOp>(&ctx).is_empty());
/// # Ok::<(), ods_ir::Error>(())
/// ```
#[derive(Default)]
pub struct Patterns<'p> {
    by_kind: FxHashMap<&'static OpDef, Vec<Pattern<'p>>>,
    for_any: Vec<Pattern<'p>>,
}

impl<'p> Patterns<'p> {
    /// No patterns.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a pattern for ops of one kind. Earlier patterns are tried first.
    pub fn add<T: OpHandle>(
        &mut self,
        pattern: impl Fn(&mut Builder<'_>, T) -> Result<bool> + 'p,
    ) -> &mut Self {
        self.by_kind
            .entry(T::def())
            .or_default()
            .push(Box::new(move |b, op| pattern(b, T::wrap(op))));
        self
    }

    /// Adds a pattern for every op, such as one that asks for an interface.
    pub fn add_any(
        &mut self,
        pattern: impl Fn(&mut Builder<'_>, Op) -> Result<bool> + 'p,
    ) -> &mut Self {
        self.for_any.push(Box::new(pattern));
        self
    }

    /// Applies the patterns to the ops inside `root` until nothing changes, and says whether
    /// anything did. On the way it folds, removes dead ops and unreachable blocks, and gathers
    /// constants at the top of their function. It does not enter [sealed](Trait::SealedRegions)
    /// regions.
    ///
    /// # Errors
    /// A pattern's error, or that the patterns do not settle.
    pub fn apply(&self, ctx: &mut Context, root: Op) -> Result<bool> {
        let outer = ctx.ir.journal.replace(Vec::new());
        let changed = Run::new(ctx, root).settle(ctx, self);
        // A pattern may itself apply patterns; the run around it has to look at the result again.
        ctx.ir.journal = outer.map(|mut journal| {
            journal.extend(root.walk_unsealed(ctx));
            journal
        });
        changed
    }
}

struct Run {
    root: Op,
    /// The next op is the first.
    pending: VecDeque<Op>,
    /// By op: its handle while it is pending, so that it is there once.
    queued: Vec<Option<Op>>,
    constants: Constants,
    rewrites_left: usize,
}

impl Run {
    fn new(ctx: &Context, root: Op) -> Self {
        let pending: VecDeque<Op> = root.walk_unsealed(ctx).skip(1).collect();
        let mut queued = vec![None; ctx.ir.ops.bound()];
        pending.iter().for_each(|&op| queued[op.index()] = Some(op));
        let rewrites_left = pending.len().max(1000) * REWRITES_PER_OP;
        Self { root, pending, queued, constants: Constants::default(), rewrites_left }
    }

    fn settle(mut self, ctx: &mut Context, patterns: &Patterns<'_>) -> Result<bool> {
        let mut changed = false;
        loop {
            changed |= erase_unreachable_blocks(ctx, self.root);
            self.take_journal(ctx);
            if self.pending.is_empty() {
                return Ok(changed);
            }
            let mut inside = self.root;
            while let Some(op) = self.pending.pop_front() {
                self.queued[op.index()].take_if(|queued| *queued == op);
                let Some(parent) = self.open_parent(ctx, op, inside) else { continue };
                let is_rewritten = self.visit(ctx, op, patterns)?;
                self.take_journal(ctx);
                changed |= is_rewritten;
                inside = if is_rewritten { self.root } else { parent };
            }
        }
    }

    /// The op around `op`, if this run may change what is in it. `inside` is known to be in the
    /// root, which spares the climb from each op of a deep nest.
    fn open_parent(&self, ctx: &Context, op: Op, inside: Op) -> Option<Op> {
        let parent = op.is_live(ctx).then(|| op.parent(ctx)).flatten()?;
        let is_near = parent == inside
            || parent.parent(ctx) == Some(inside)
            || (inside != self.root && inside.parent(ctx) == Some(parent));
        let is_in_root = is_near || self.root.contains(ctx, parent);
        (is_in_root && !parent.has(ctx, Trait::SealedRegions)).then_some(parent)
    }

    fn visit(&mut self, ctx: &mut Context, op: Op, patterns: &Patterns<'_>) -> Result<bool> {
        if op.is_dead(ctx) {
            let around = op.parent(ctx);
            ctx.destroy_op(op);
            // Losing an op can leave the one around it with nothing to do. That one waits until
            // last, or its whole body would be searched again for each op that it loses.
            if let Some(around) = around.filter(|&around| self.mark_queued(around)) {
                self.pending.push_back(around);
            }
            return Ok(true);
        }
        let (def, location) = (op.def(ctx), op.location(ctx));
        let mut changed = def.has(Trait::ConstantLike) && self.constants.share(ctx, op)?;
        if !op.is_live(ctx) || Builder::before(ctx, op).try_fold(op)?.is_some() {
            return Ok(true);
        }
        for pattern in patterns.by_kind.get(def).into_iter().flatten().chain(&patterns.for_any) {
            if pattern(&mut Builder::before(ctx, op), op)
                .map_err(|error| def.locate(ctx, location, error))?
            {
                self.rewrites_left = self.rewrites_left.checked_sub(1).ok_or_else(|| {
                    let error = crate::Error::new(
                        "is rewritten without end: do two patterns undo each other?",
                    );
                    def.locate(ctx, location, error)
                })?;
                self.enqueue(op);
                changed = true;
                break;
            }
        }
        Ok(changed)
    }

    fn take_journal(&mut self, ctx: &mut Context) {
        while let Some(op) = ctx.ir.journal.as_mut().and_then(Vec::pop) {
            self.enqueue(op);
        }
    }

    fn enqueue(&mut self, op: Op) {
        if self.mark_queued(op) {
            self.pending.push_front(op);
        }
    }

    /// Says whether the op was not yet pending.
    fn mark_queued(&mut self, op: Op) -> bool {
        if self.queued.len() <= op.index() {
            self.queued.resize(op.index() + 1, None);
        }
        self.queued[op.index()].replace(op) != Some(op)
    }
}

fn erase_unreachable_blocks(ctx: &mut Context, root: Op) -> bool {
    let regions = root.walk_unsealed(ctx).flat_map(|op| op.regions(ctx));
    let branching: Vec<_> =
        regions.copied().filter(|region| region.blocks(ctx).len() > 1).collect();
    let mut changed = false;
    for region in branching {
        if region.is_live(ctx) {
            let unreachable: FxHashSet<_> =
                Dominators::of(ctx, region).unreachable.into_iter().collect();
            region.erase_blocks(ctx, |block| unreachable.contains(&block));
            changed |= !unreachable.is_empty();
        }
    }
    changed
}
