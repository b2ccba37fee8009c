//! Replacing an op by what its `fold` hook finds.

use crate::{Builder, Folded, InsertionPoint, Op, Result, Trait, Value};

impl Builder<'_> {
    /// The simplest value that equals an op's one result. If that is another value, the op is
    /// replaced by it.
    pub fn fold(&mut self, op: Op) -> Result<Value> {
        let result = op.result(self);
        Ok(self.try_fold(op)?.unwrap_or(result))
    }

    pub(super) fn try_fold(&mut self, op: Op) -> Result<Option<Value>> {
        let def = op.def(self);
        if def.has(Trait::Commutative) {
            self.move_constant_right(op);
        }
        let (Some(fold), &[result], Some(_)) = (def.hooks.fold, op.results(self), op.block(self))
        else {
            return Ok(None);
        };
        let (ty, location) = (result.ty(self), op.location(self));
        let value = match (fold(self, op), def.dialect.materialize) {
            // In a graph region an op can be its own operand.
            (Some(Folded::Value(value)), _) if value != result && value.ty(self) == ty => value,
            (Some(Folded::Constant(constant)), Some(materialize))
                if !def.has(Trait::ConstantLike) =>
            {
                let mut before = self.at(InsertionPoint::Before(op));
                before.set_location(location);
                // A constant that the dialect has no op for leaves the op as it is.
                let Ok(value) = materialize(&mut before, constant, ty) else { return Ok(None) };
                value
            }
            _ => return Ok(None),
        };
        self.replace(op, &[value])?;
        Ok(Some(value))
    }

    /// Folds and patterns then need to look on one side only.
    fn move_constant_right(&mut self, op: Op) {
        if let &[left, right] = op.operands(self)
            && left.constant(self).is_some()
            && right.constant(self).is_none()
        {
            op.set_operand(self, 0, right);
            op.set_operand(self, 1, left);
        }
    }
}
