//! The interface of structured ops, and the parts from which such an op is declared.

mod definition;
pub mod hooks;
mod library;
mod names;
mod nest;
mod sizes;
pub mod syntax;
mod verify;

use std::ops::Deref;
use std::sync::Arc;

use ods_affine::AffineMap;
use ods_ir::{Block, Context, Dim, Op, Result, Type, TypeKind, Value};
use smallvec::SmallVec;

use crate::{Family, Formula, IndexOp, IteratorType};
pub(crate) use definition::Definition;
pub use library::mangled_name;
pub(crate) use names::Names;
pub use nest::{Axis, LoopNest};
pub(crate) use sizes::check_identical_sizes;
pub(crate) use verify::check_counts;
pub use verify::verify;

/// What makes a kind of op structured. The op has this among its `tables`.
///
/// Its first group of operands is its inputs, its second its outputs, and its one region its body.
/// `loop_nest` and `formula` may depend only on the op's declared attributes and on its operands'
/// ranks and element types: a context calls them once for all ops that agree in those.
pub struct Structure {
    /// The op's loops and maps, or why it has none.
    pub loop_nest: fn(&Context, Op) -> Result<LoopNest>,
    /// Writes the body of an op whose kind defines it. It runs once the nest fits the operands.
    pub formula: Option<fn(&Context, Op, &mut Formula) -> Result>,
    /// The families whose checks the verifier adds.
    pub families: fn(&Context, Op) -> &'static [Family],
    /// The name of the library function that does the op's work.
    pub library_call: fn(&Context, Op) -> Option<String>,
}

impl Structure {
    /// An op with these loops and any body, in no family and with no library function.
    pub const fn new(loop_nest: fn(&Context, Op) -> Result<LoopNest>) -> Self {
        Self { loop_nest, formula: None, families: |_, _| &[], library_call: |_, _| None }
    }
}

/// Any structured op, with its loop nest as it was when you asked. It dereferences to the op.
///
/// Operands, indexing maps and the body's arguments correspond by position: inputs, then outputs.
#[derive(Clone)]
pub struct Structured {
    op: Op,
    structure: &'static Structure,
    nest: Arc<LoopNest>,
}

impl Structured {
    /// The op as a structured op, if it is one and its maps fit its operands.
    pub fn of(ctx: &Context, op: Op) -> Option<Self> {
        let structure = op.table::<Structure>(ctx)?;
        let nest = Definition::of(ctx, op).ok()?.nest.clone();
        Some(Self { op, structure, nest })
    }

    /// Every structured op inside `root`, as a list, so that the IR can change as you go through.
    pub fn find_all(ctx: &Context, root: Op) -> Vec<Self> {
        root.walk_unsealed(ctx).filter_map(|op| Self::of(ctx, op)).collect()
    }

    /// The operands that it only reads.
    pub fn inputs<'c>(&self, ctx: &'c Context) -> &'c [Value] {
        self.op.operand_group(ctx, INPUTS)
    }

    /// The operands that it writes.
    pub fn outputs<'c>(&self, ctx: &'c Context) -> &'c [Value] {
        self.op.operand_group(ctx, OUTPUTS)
    }

    /// For each operand, the map from loop counters to subscripts. None has symbols.
    pub fn indexing_maps(&self) -> &[AffineMap] {
        &self.nest.indexing_maps
    }

    /// The type of each loop, outermost first.
    pub fn iterator_types(&self) -> &[IteratorType] {
        &self.nest.iterator_types
    }

    /// The number of loops.
    pub fn loop_count(&self) -> usize {
        self.nest.iterator_types.len()
    }

    /// The sizes of the operand at this position. A scalar, a vector too, has none.
    pub fn shape<'c>(&self, ctx: &'c Context, operand: usize) -> &'c [Dim] {
        shape_of(ctx, self.op.operands(ctx)[operand])
    }

    /// For each loop, a dimension whose size is its extent: the first static one, else the first.
    pub fn extent_sources(&self, ctx: &Context) -> SmallVec<[Axis; 8]> {
        self.nest.extent_sources(ctx, self.op)
    }

    /// The extent of each loop, as far as the types give it.
    pub fn static_loop_ranges(&self, ctx: &Context) -> SmallVec<[Dim; 8]> {
        self.extent_sources(ctx).iter().map(|axis| axis.size(ctx, self.op)).collect()
    }

    /// The block that computes one point. It takes an element of each operand, and may use values
    /// from outside.
    ///
    /// # Panics
    /// If the op has no body, as no verified op does.
    pub fn body(&self, ctx: &Context) -> Block {
        self.op.regions(ctx)[0].entry(ctx).expect("a verified structured op has a body")
    }

    /// What the body stores in each output.
    pub fn yielded<'c>(&self, ctx: &'c Context) -> &'c [Value] {
        self.body(ctx).terminator(ctx).map_or(&[], |end| end.operands(ctx))
    }

    /// Whether the body reads the element of the operand at this position.
    pub fn body_uses(&self, ctx: &Context, operand: usize) -> bool {
        self.body(ctx).arguments(ctx)[operand].is_used(ctx)
    }

    /// The ops by which the body reads loop counters.
    pub fn index_ops<'c>(&self, ctx: &'c Context) -> impl Iterator<Item = IndexOp> + use<'c> {
        self.body(ctx).ops(ctx).filter_map(|op| op.cast(ctx))
    }

    /// Whether the body has a `linalg.index`.
    pub fn uses_index(&self, ctx: &Context) -> bool {
        self.index_ops(ctx).next().is_some()
    }

    /// Whether it works on tensors. A verified op works on tensors or on buffers, never both.
    pub fn has_tensor_semantics(&self, ctx: &Context) -> bool {
        self.op.operands(ctx).iter().any(|operand| operand.ty(ctx).is_tensor(ctx))
    }

    /// Whether it works on buffers.
    pub fn has_buffer_semantics(&self, ctx: &Context) -> bool {
        self.op.operands(ctx).iter().any(|operand| operand.ty(ctx).is_memref(ctx))
    }

    /// The families that its kind belongs to. [`Contraction::of`](crate::Contraction::of) and its
    /// siblings also recognize ops that claim none, such as a `linalg.generic`.
    pub fn families(&self, ctx: &Context) -> &'static [Family] {
        (self.structure.families)(ctx, self.op)
    }

    /// The name, as MLIR gives it, of the library function that does its work.
    pub fn library_call_name(&self, ctx: &Context) -> Option<String> {
        (self.structure.library_call)(ctx, self.op)
    }

    pub(crate) fn nest(&self) -> &LoopNest {
        &self.nest
    }
}

impl Deref for Structured {
    type Target = Op;

    fn deref(&self) -> &Op {
        &self.op
    }
}

/// The positions of a structured op's groups of operands.
pub(crate) const INPUTS: usize = 0;
pub(crate) const OUTPUTS: usize = 1;

/// An operand's sizes and the type in which the body sees it. Only ranked tensors and buffers are
/// indexed: anything else is passed whole.
#[inline]
pub(crate) fn split_type(ctx: &Context, ty: Type) -> (&[Dim], Type) {
    match ty.kind(ctx) {
        TypeKind::Tensor(tensor) => (&tensor.shape, tensor.element),
        TypeKind::MemRef(buffer) => (&buffer.shape, buffer.element),
        _ => (&[], ty),
    }
}

#[inline]
pub(crate) fn shape_of(ctx: &Context, operand: Value) -> &[Dim] {
    split_type(ctx, operand.ty(ctx)).0
}

#[inline]
pub(crate) fn element_of(ctx: &Context, operand: Value) -> Type {
    split_type(ctx, operand.ty(ctx)).1
}
