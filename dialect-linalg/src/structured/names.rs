//! What messages call the parts of a structured op: the spec's names where there is a spec.

use std::fmt::{self, Display};

use ods_affine::AffineExpr;
use ods_ir::{Context, Op};

use super::{Axis, INPUTS};
use crate::named::NamedOp;

/// Nothing is looked up until a name is shown.
#[derive(Clone, Copy)]
pub(crate) struct Names<'c> {
    ctx: &'c Context,
    op: Op,
}

impl<'c> Names<'c> {
    pub(crate) fn new(ctx: &'c Context, op: Op) -> Self {
        Self { ctx, op }
    }

    fn spec(self) -> Option<&'static NamedOp> {
        self.op.table(self.ctx)
    }

    /// `input 'A'` or `output #0`.
    pub(crate) fn operand(self, position: usize) -> impl Display + use<'c> {
        fmt::from_fn(move |f| {
            let inputs = self.op.operand_group(self.ctx, INPUTS).len();
            let (role, number) = match position.checked_sub(inputs) {
                Some(output) => ("output", output),
                None => ("input", position),
            };
            match self.spec() {
                Some(spec) => write!(f, "{role} '{}'", spec.operands[position].name),
                None => write!(f, "{role} #{number}"),
            }
        })
    }

    /// `dimension 1 (K) of input 'A'`.
    pub(crate) fn axis(self, Axis { operand, dimension }: Axis) -> impl Display + use<'c> {
        fmt::from_fn(move |f| {
            write!(f, "dimension {dimension} ")?;
            // Other maps put the declared sizes in other places.
            let declared = self.spec().filter(|spec| spec.given_maps(self.ctx, self.op).is_none());
            if let Some(size) =
                declared.and_then(|spec| spec.operands[operand].sizes.get(dimension))
            {
                write!(f, "({size}) ")?;
            }
            write!(f, "of {}", self.operand(operand))
        })
    }

    /// `loop 'k'` or `loop 'd2'`.
    pub(crate) fn counter(self, position: usize) -> impl Display + use<'c> {
        fmt::from_fn(move |f| write!(f, "loop '{}'", self.subscript(&AffineExpr::Dim(position))))
    }

    pub(crate) fn subscript(self, subscript: &AffineExpr) -> String {
        let loops = self.spec().map_or(&[][..], |spec| spec.loops);
        let names: Vec<&str> = loops.iter().map(|&(name, _)| name).collect();
        subscript.with_names(&names, &[""; 0]).to_string()
    }
}
