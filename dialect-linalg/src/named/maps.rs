//! The loops and indexing maps of named ops.

use ods_affine::{AffineExpr, AffineMap, BinaryOp};
use ods_ir::{Attr, AttrConstraint, Context, Error, Op, OpDef, Result, bail, counted, ensure};

use super::{NamedOp, Subscript};
use crate::structured::{Names, check_counts, shape_of};
use crate::{Family, IndexingMaps, IteratorType, LoopNest};

/// The value that `indexing_maps` has when the user of an op with overridable maps gives none.
pub fn default_maps(ctx: &Context, def: &'static OpDef) -> Attr {
    struct DefaultMaps(Attr);
    let make = || {
        // The subscripts of such an op are loops alone, so they read no attribute.
        let maps = NamedOp::of(def).declared_maps(&|_, _| Ok(0)).unwrap_or_default();
        DefaultMaps(IndexingMaps::make(ctx, &maps))
    };
    ctx.remember(def, make).0
}

/// Gives the number at a position of the attribute in a slot.
type Settings<'a> = &'a dyn Fn(usize, usize) -> Result<i64>;

impl Subscript {
    fn bind(&self, settings: Settings<'_>) -> Result<AffineExpr> {
        let apply = |op, lhs: AffineExpr, rhs: AffineExpr| {
            AffineExpr::binary(op, &lhs, &rhs).map_err(|limit| Error::new(limit.to_string()))
        };
        let scaled = |counter, slot, position| {
            apply(BinaryOp::Mul, AffineExpr::Dim(counter), settings(slot, position)?.into())
        };
        match *self {
            Self::Loop(counter) => Ok(AffineExpr::Dim(counter)),
            Self::Number(value) => Ok(value.into()),
            Self::Setting(slot, position) => settings(slot, position).map(Into::into),
            Self::Window(output, filter, position) => {
                apply(BinaryOp::Add, scaled(output, 0, position)?, scaled(filter, 1, position)?)
            }
            Self::Binary(op, lhs, rhs) => apply(op, lhs.bind(settings)?, rhs.bind(settings)?),
        }
    }
}

impl NamedOp {
    /// The slot of `indexing_maps`, if the maps can be overridden.
    pub(super) fn maps_slot(&self) -> Option<usize> {
        self.default_maps.map(|_| self.attributes.len())
    }

    /// The op's `indexing_maps`, if they differ from the declared ones.
    pub(crate) fn given_maps(&self, ctx: &Context, op: Op) -> Option<Attr> {
        op.given_attr(ctx, self.maps_slot()?)
    }

    pub(super) fn loop_nest(&self, ctx: &Context, op: Op) -> Result<LoopNest> {
        check_counts(ctx, op, self.input_count(), self.yields.len())?;
        self.check_attributes(ctx, op)?;
        if self.any_rank {
            return Ok(self.elementwise_nest(ctx, op));
        }
        let declared =
            self.declared_maps(&|slot, position| self.setting(ctx, op, slot, position))?;
        let indexing_maps = match self.given_maps(ctx, op).map(|maps| IndexingMaps::get(ctx, maps))
        {
            Some(given) => self
                .check_override(Names::new(ctx, op), given, &declared)
                .map(|()| given.to_vec())?,
            None => declared,
        };
        Ok(LoopNest {
            indexing_maps,
            iterator_types: self.loops.iter().map(|&(_, kind)| kind).collect(),
        })
    }

    fn declared_maps(&self, settings: Settings<'_>) -> Result<Vec<AffineMap>> {
        let maps = self.operands.iter().map(|operand| {
            let subscripts = operand.subscripts.iter().map(|subscript| subscript.bind(settings));
            Ok(AffineMap::new(self.loops.len(), 0, subscripts.collect::<Result<Vec<_>>>()?)
                .simplified())
        });
        maps.collect()
    }

    fn setting(&self, ctx: &Context, op: Op, slot: usize, position: usize) -> Result<i64> {
        let name = op.def(ctx).attrs[slot].name;
        let Some(&value) = self.integers(ctx, op, slot).get(position) else {
            bail!("needs the attribute '{name}'");
        };
        // In a convolution's subscripts, every number is a stride or a dilation.
        ensure!(
            value > 0 || !self.families.contains(&Family::Convolution),
            "attribute '{name}' must be positive, but has {value}"
        );
        Ok(value)
    }

    /// One loop for each dimension of the first output. What has no dimensions is broadcast.
    fn elementwise_nest(&self, ctx: &Context, op: Op) -> LoopNest {
        let operands = op.operands(ctx);
        let rank = shape_of(ctx, operands[self.input_count()]).len();
        let maps = self.operands.iter().zip(operands).map(|(declared, &operand)| {
            let is_broadcast = declared.is_scalar || shape_of(ctx, operand).is_empty();
            AffineMap::from_dims(rank, 0..if is_broadcast { 0 } else { rank })
        });
        LoopNest::parallel(rank, maps.collect())
    }

    /// Other maps may transpose any operand, and broadcast an input along some of its loops.
    fn check_override(
        &self,
        names: Names<'_>,
        given: &[AffineMap],
        declared: &[AffineMap],
    ) -> Result {
        let (count, loops) = (declared.len(), self.loops.len());
        ensure!(
            given.len() == count,
            "needs {}, but has {}",
            counted(count, "indexing map"),
            given.len()
        );
        for (position, (given, declared)) in given.iter().zip(declared).enumerate() {
            let operand = names.operand(position);
            ensure!(
                given.dim_count() == loops && given.is_projected_permutation(),
                "needs a map for {operand} that has {} and distinct ones as its results",
                counted(loops, "dimension")
            );
            if let Some(stray) = (0..loops).find(|&n| given.uses_dim(n) && !declared.uses_dim(n)) {
                bail!("cannot index {operand} by {}", names.counter(stray));
            }
            let is_reduced = |map: &AffineMap| {
                (0..loops).any(|n| self.loops[n].1 == IteratorType::Reduction && map.uses_dim(n))
            };
            ensure!(
                is_reduced(given) == is_reduced(declared),
                "must index {operand} by a reduction loop"
            );
            ensure!(
                position < self.input_count() || given.results().len() == declared.results().len(),
                "cannot broadcast {operand}"
            );
        }
        Ok(())
    }
}
