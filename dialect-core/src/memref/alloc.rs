//! Allocating and freeing buffers.

use ods_ir::constraint::{AnyMemRef, AnyRankedOrUnrankedMemRef, Index};
use ods_ir::{AttrKind, Builder, Context, Op, Result, Trait, Type, counted, ensure};
use ods_macros::{op, op_family};

use super::{MemRef, StoreOp};
use crate::mixed::{self, MixedIndex};
use crate::shaped::{Alignment, absorb_sizes, check_dynamic_sizes, skip_cast};

op_family! {
    /// An op that makes a new buffer.
    #[op(dialect = MemRef, verify, canonicalize, traits(Allocates(memref)),
         format = "`(` $dynamic_sizes `)` (`` `[` $symbols^ `]`)? attr-dict `:` type($memref)")]
    pub struct Allocation {
        dynamic_sizes: Vec<Operand<Index>>,
        /// A value for each symbol or `?` in the layout.
        symbols: Vec<Operand<Index>>,
        alignment: Option<Attr<Alignment>>,
        memref: OpResult<AnyMemRef>,
    }

    /// A new buffer on the heap.
    AllocOp = "alloc", traits(ResultNames("alloc"));

    /// A new buffer on the stack, which lasts until its function returns.
    AllocaOp = "alloca", traits(ResultNames("alloca"), Check(check_stack));
}

impl Allocation {
    fn verify(self, ctx: &Context) -> Result {
        let memref = self.memref(ctx);
        check_dynamic_sizes(ctx, memref, self.dynamic_sizes(ctx))?;
        let layout = memref.ty(ctx).as_memref(ctx).and_then(|memref| memref.layout);
        let needed = match layout.map(|layout| layout.kind(ctx)) {
            Some(AttrKind::AffineMap(map)) => map.symbol_count(),
            Some(AttrKind::Strided(layout)) => {
                layout.strides.iter().chain([&layout.offset]).filter(|dim| dim.is_dynamic()).count()
            }
            _ => 0,
        };
        let count = self.symbols(ctx).len();
        ensure!(
            count == needed,
            "needs {} for its layout, but has {count}",
            counted(needed, "symbol")
        );
        Ok(())
    }

    /// Erases a buffer that is only written and freed, or makes constant sizes static.
    fn canonicalize(self, b: &mut Builder<'_>) -> Result<bool> {
        let memref = self.memref(b);
        let never_reads = |user: Op| {
            user.is::<DeallocOp>(b)
                || user.cast::<StoreOp>(b).is_some_and(|store| store.value(b) != memref)
        };
        if !memref.users(b).all(never_reads) {
            return absorb_sizes(b, self, Self::dynamic_sizes, Self::set_dynamic_sizes);
        }
        let doomed: Vec<Op> = memref.users(b).chain([*self]).collect();
        doomed.into_iter().try_for_each(|op| b.erase(op)).map(|()| true)
    }
}

fn check_stack(ctx: &Context, op: Op) -> Result {
    let mut around = op.ancestors(ctx);
    let has_stack = around.any(|outer| outer.has(ctx, Trait::AutomaticAllocationScope));
    ensure!(has_stack, "must be inside a function or a loop");
    Ok(())
}

impl AllocOp {
    /// Builds a row-major buffer of these sizes.
    pub fn of_sizes(b: &mut Builder<'_>, sizes: &[MixedIndex], element: Type) -> Result<Self> {
        let ty = b.memref_type(&mixed::shape(sizes), element);
        Self::build(b, ty, &mixed::split(sizes).0, &[])
    }
}

/// Frees a buffer that `memref.alloc` made.
#[op(dialect = MemRef, name = "dealloc", traits(Frees(memref)), canonicalize = skip_cast::<0>,
     format = "$memref attr-dict `:` type($memref)")]
pub struct DeallocOp {
    memref: Operand<AnyRankedOrUnrankedMemRef>,
}
