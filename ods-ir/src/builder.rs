//! Creating ops at an insertion point.

use std::ops::{Deref, DerefMut};

use crate::limits::MAX_REGION_DEPTH;
use crate::verify::{check_operands, check_parts, check_whole};
use crate::{
    Block, Context, InsertionPoint, Location, Mapping, Op, OpState, Region, Result, Trait, Type,
    Value, ValueList, bail, counted, ensure,
};

/// Creates ops, one after another, at an insertion point and with a location.
///
/// It dereferences to its [`Context`], so `&b` serves wherever a context is asked for. An op that
/// would be invalid is never left behind: the builder erases it and returns the error.
pub struct Builder<'c> {
    ctx: &'c mut Context,
    point: Option<InsertionPoint>,
    location: Location,
}

/// What fills a block, given its arguments.
type Body<'f> = &'f mut dyn FnMut(&mut Builder<'_>, &[Value]) -> Result;

impl<'c> Builder<'c> {
    /// A builder whose ops belong to no block, as a top-level module does.
    pub fn new(ctx: &'c mut Context) -> Self {
        Self { ctx, point: None, location: Location::UNKNOWN }
    }

    /// A builder that appends to a block.
    pub fn at_end(ctx: &'c mut Context, block: Block) -> Self {
        Self { ctx, point: Some(InsertionPoint::End(block)), location: Location::UNKNOWN }
    }

    /// A builder that inserts before an op, with that op's location.
    pub fn before(ctx: &'c mut Context, op: Op) -> Self {
        Self { location: op.location(ctx), point: Some(InsertionPoint::Before(op)), ctx }
    }

    /// A builder for another place, with this one's location. This one keeps its place.
    pub fn at(&mut self, point: InsertionPoint) -> Builder<'_> {
        Builder { ctx: self.ctx, point: Some(point), location: self.location }
    }

    /// Where the next op goes.
    pub fn point(&self) -> Option<InsertionPoint> {
        self.point
    }

    /// Moves the builder.
    pub fn set_point(&mut self, point: InsertionPoint) {
        self.point = Some(point);
    }

    /// The location that new ops get.
    pub fn location(&self) -> Location {
        self.location
    }

    /// Sets the location that new ops get.
    pub fn set_location(&mut self, location: Location) {
        self.location = location;
    }

    /// Creates, inserts and checks an op whose regions are given in `state`, empty or derived.
    pub fn create(&mut self, state: &mut OpState) -> Result<Op> {
        if !state.def().has_only_type_rules {
            let op = self.start(state)?;
            return self.finish(op);
        }
        let op = self.insert(state)?;
        let mut accepted = std::mem::take(&mut self.ctx.ir.accepted);
        let checked = accepted.check(self.ctx, op);
        self.ctx.ir.accepted = accepted;
        self.or_erase(op, checked).map(|()| op)
    }

    /// Creates and inserts an op whose regions are still to be filled, with [`fill`](Self::fill).
    /// Result types that `state` lacks are inferred. End with [`finish`](Self::finish).
    pub fn start(&mut self, state: &mut OpState) -> Result<Op> {
        let op = self.insert(state)?;
        let checked = check_operands(self.ctx, op).and_then(|()| self.check_depth(op));
        self.or_erase(op, checked).map(|()| op)
    }

    fn insert(&mut self, state: &mut OpState) -> Result<Op> {
        let (def, location) = (state.def(), self.location);
        state.infer_results(self.ctx).map_err(|error| def.locate(self.ctx, location, error))?;
        let op = self.ctx.create_op(state, location)?;
        if let Some(point) = self.point {
            op.move_to(self.ctx, point);
        }
        Ok(op)
    }

    /// [`start`](Self::start) for an op with a variadic group of regions, and `count` in all.
    pub fn start_with_regions(&mut self, state: &mut OpState, count: usize) -> Result<Op> {
        for _ in 0..count {
            state.region(self.ctx.create_region());
        }
        self.start(state)
    }

    /// [`fill`](Self::fill) for each of some regions. `body` is told which of them it is in.
    pub fn fill_each(
        &mut self,
        op: Op,
        regions: std::ops::Range<usize>,
        mut body: impl FnMut(&mut Builder<'_>, usize, &[Value]) -> Result,
    ) -> Result {
        let mut regions = regions.enumerate();
        regions.try_for_each(|(position, region)| {
            self.fill(op, region, |b, arguments| body(b, position, arguments))
        })
    }

    /// Gives region number `region` of a started op a block with its declared arguments, and runs
    /// `body` inside it. If that fails, the op is erased.
    pub fn fill(
        &mut self,
        op: Op,
        region: usize,
        body: impl FnOnce(&mut Builder<'_>, &[Value]) -> Result,
    ) -> Result {
        let mut body = Some(body);
        let filled = self.fill_region(op, region, &mut |b, arguments| {
            body.take().map_or(Ok(()), |body| body(b, arguments))
        });
        self.or_erase(op, filled)
    }

    /// Builds a started op's derived regions and implicit terminators, and checks it. If it is
    /// invalid, it is erased.
    pub fn finish(&mut self, op: Op) -> Result<Op> {
        let checked = self
            .complete_regions(op)
            .and_then(|()| check_parts(self.ctx, op))
            .and_then(|()| check_whole(self.ctx, op));
        self.or_erase(op, checked)?;
        Ok(op)
    }

    /// Appends a block to a region. The builder stays where it is.
    pub fn append_block(&mut self, region: Region, argument_types: &[Type]) -> Block {
        let block = self.ctx.create_block(argument_types, self.location);
        region.push_block(self.ctx, block);
        block
    }

    /// Inserts a copy of an op and of all that is inside it. See [`Op::clone_with`].
    pub fn clone_op(&mut self, op: Op, mapping: &mut Mapping) -> Op {
        let copy = op.clone_with(self.ctx, mapping);
        if let Some(point) = self.point {
            copy.move_to(self.ctx, point);
        }
        copy
    }

    /// Moves the ops of a region's one block here, as [`Block::inline`] does, and gives the operands
    /// of its terminator.
    pub fn inline(&mut self, region: Region, arguments: &[Value]) -> Result<ValueList> {
        let &[block] = region.blocks(self) else {
            bail!("cannot inline a region of {}", counted(region.blocks(self).len(), "block"))
        };
        let (wanted, given) = (block.arguments(self).len(), arguments.len());
        ensure!(
            wanted == given,
            "cannot inline a region of {} with {}",
            counted(wanted, "argument"),
            counted(given, "value")
        );
        let Some(point) = self.point else { bail!("cannot inline a region outside any block") };
        Ok(block.inline(self.ctx, point, arguments))
    }

    /// Erases an op, as [`Op::erase`] does. If the builder stood before it, it stays in that place.
    pub fn erase(&mut self, op: Op) -> Result {
        let point = self.point_without(op);
        op.erase(self.ctx).map(|()| self.point = point)
    }

    /// Replaces an op, as [`Op::replace`] does. If the builder stood before it, it stays in that
    /// place.
    pub fn replace(&mut self, op: Op, values: &[Value]) -> Result {
        let point = self.point_without(op);
        op.replace(self.ctx, values).map(|()| self.point = point)
    }

    /// Replaces an op with the results of another.
    pub fn replace_with_op(&mut self, op: Op, replacement: Op) -> Result {
        self.replace(op, &ValueList::from_slice(replacement.results(self)))
    }

    /// The builder's place once an op is gone.
    fn point_without(&self, leaving: Op) -> Option<InsertionPoint> {
        if self.point == Some(InsertionPoint::Before(leaving)) {
            InsertionPoint::after(self.ctx, leaving)
        } else {
            self.point
        }
    }

    fn check_depth(&self, op: Op) -> Result {
        ensure!(
            op.regions(self).is_empty() || op.ancestors(self).count() < MAX_REGION_DEPTH,
            "nests regions past the limit of {MAX_REGION_DEPTH} levels"
        );
        Ok(())
    }

    #[inline]
    fn or_erase(&mut self, op: Op, outcome: Result) -> Result {
        outcome.map_err(|error| {
            let error = op.locate(self.ctx, error);
            self.ctx.destroy_op(op);
            error
        })
    }

    fn fill_region(&mut self, op: Op, index: usize, body: Body<'_>) -> Result {
        let region = op.regions(self)[index];
        let types = op.declared_arguments(self, index)?.unwrap_or_default();
        let block = self.append_block(region, &types);
        let arguments = ValueList::from_slice(block.arguments(self));
        body(&mut self.at(InsertionPoint::End(block)), &arguments)
    }

    /// Completes the regions of an op that was read in its custom form.
    pub(crate) fn complete_parsed(&mut self, op: Op) -> Result {
        if op.def(self).regions.iter().any(|region| region.body.is_some()) {
            check_operands(self.ctx, op)?;
            self.check_depth(op)?;
        }
        self.complete_regions(op)
    }

    /// Adds what a builder's caller and the custom form may leave out.
    fn complete_regions(&mut self, op: Op) -> Result {
        for index in 0..op.regions(self).len() {
            let (region, declared) = (op.regions(self)[index], op.region_def(self, index));
            if let (Some(body), None) = (declared.body, region.entry(self)) {
                self.fill_region(op, index, &mut |b, arguments| body(b, op, arguments))?;
            }
            let Some(terminator) = op.def(self).implicit_terminator() else { continue };
            let Some(&block) = region.blocks(self).last() else { continue };
            if !block.last_op(self).is_some_and(|last| last.def(self).has(Trait::Terminator)) {
                let mut state = OpState::new(terminator);
                for _ in terminator.operands {
                    state.operands(&[]);
                }
                // What is wrong with this terminator is for its parent's verifier to say.
                let end = self.ctx.create_op(&mut state, self.location)?;
                end.move_to(self.ctx, InsertionPoint::End(block));
                for &inner in &end.regions(self).to_vec() {
                    self.append_block(inner, &[]);
                }
            }
        }
        Ok(())
    }
}

impl Deref for Builder<'_> {
    type Target = Context;

    #[inline]
    fn deref(&self) -> &Context {
        self.ctx
    }
}

impl DerefMut for Builder<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Context {
        self.ctx
    }
}
