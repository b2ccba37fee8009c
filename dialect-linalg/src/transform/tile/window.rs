//! The part of one dimension of an operand that a tile touches.

use dialect_core::affine;
use dialect_core::mixed::MixedIndex;
use ods_affine::{AffineExpr, AffineMap, LinearForm};
use ods_ir::{Builder, Result};

use super::{Split, Tile};

pub(super) struct Window {
    /// The first position, over the starts of the tile.
    offset: AffineExpr,
    size: Size,
    /// The subscript within the window, if it is not the one that the op has.
    pub(super) subscript: Option<AffineExpr>,
}

enum Size {
    /// Over the lengths of the tile.
    Exact(AffineExpr),
    /// The same, but below zero if a whole loop in it turns out to be empty.
    Clamped(AffineExpr),
    /// All that follows the offset.
    Rest,
}

impl Window {
    /// `None` unless one subscript serves in the windows of all tiles.
    pub(super) fn of(subscript: &AffineExpr, splits: &[Split]) -> Option<Self> {
        if subscript.as_dim().is_some() {
            let size = Size::Exact(subscript.clone());
            return Some(Self { offset: subscript.clone(), size, subscript: None });
        }
        match subscript.linear_form(splits.len()) {
            Some(form) => Self::linear(subscript, &form, splits),
            None => Self::periodic(subscript, splits),
        }
    }

    fn linear(subscript: &AffineExpr, form: &LinearForm, splits: &[Split]) -> Option<Self> {
        let terms = || form.coefficients.iter().copied().zip(splits).enumerate();
        // A window that moves backwards starts at the tile's lowest position. Any other keeps what
        // lies between the moving terms and that, so that the op can keep its map.
        let mut lowest = 0;
        if terms().any(|(_, (factor, split))| factor < 0 && split.step.is_some()) {
            lowest = form.constant;
            for (_, (factor, split)) in terms().filter(|(_, (factor, _))| *factor < 0) {
                lowest = lowest.checked_add(factor.checked_mul(split.length()? - 1)?)?;
            }
        }
        let mut offset = AffineExpr::from(lowest);
        let mut size = AffineExpr::from(form.constant.checked_sub(lowest)?.checked_add(1)?);
        let mut may_be_negative = false;
        for (counter, (factor, split)) in terms() {
            let counter = AffineExpr::Dim(counter);
            if split.step.is_some() {
                offset = (offset + (&counter * factor).ok()?).ok()?;
            }
            if factor > 0 {
                size = (size + ((counter - 1).ok()? * factor).ok()?).ok()?;
                may_be_negative |= split.step.is_none() && split.extent.is_dynamic();
            }
        }
        let size = if may_be_negative { Size::Clamped(size) } else { Size::Exact(size) };
        let subscript = if lowest == 0 { None } else { Some((subscript - lowest).ok()?) };
        Some(Self { offset, size, subscript })
    }

    /// A subscript with `floordiv`, `ceildiv` or `mod` has a window if a step of one tile in each
    /// loop adds a fixed amount to it, as a step of 4 adds 2 to `i floordiv 2`.
    fn periodic(subscript: &AffineExpr, splits: &[Split]) -> Option<Self> {
        let mut counters: Vec<_> = (0..splits.len()).map(AffineExpr::Dim).collect();
        let mut offset = AffineExpr::from(0);
        for (at, split) in splits.iter().enumerate() {
            let Some(step) = split.step.filter(|_| subscript.uses_dim(at)) else { continue };
            let counter = AffineExpr::Dim(at);
            counters[at] = (&counter + step).ok()?;
            let next = subscript.substitute(&counters, &[]).ok()?;
            let shift =
                (next - subscript).ok()?.simplified().as_constant().filter(|&shift| shift >= 0)?;
            offset = (offset + (counter.floor_div(step).ok()? * shift).ok()?).ok()?;
            counters[at] = counter;
        }
        Some(Self { offset, size: Size::Rest, subscript: None })
    }

    /// Whether its size depends on the operand's.
    pub(super) fn reaches_the_end(&self) -> bool {
        matches!(self.size, Size::Rest)
    }

    /// Whether its size depends on the length of this loop.
    pub(super) fn spans(&self, counter: usize) -> bool {
        matches!(&self.size, Size::Exact(size) | Size::Clamped(size) if size.uses_dim(counter))
    }

    /// Builds the offset and the size for a tile, in a dimension of size `whole`.
    pub(super) fn place(
        &self,
        b: &mut Builder<'_>,
        tile: &Tile,
        whole: MixedIndex,
    ) -> Result<(MixedIndex, MixedIndex)> {
        let offset = evaluate(b, &self.offset, &tile.starts)?;
        let size = match &self.size {
            Size::Exact(size) => evaluate(b, size, &tile.lengths)?,
            Size::Clamped(size) => {
                let map = AffineMap::new(tile.lengths.len(), 0, [size.clone(), 0.into()]);
                affine::max(b, &map, &tile.lengths)?
            }
            Size::Rest => {
                evaluate(b, &(AffineExpr::Dim(0) - AffineExpr::Dim(1))?, &[whole, offset])?
            }
        };
        Ok((offset, size))
    }
}

fn evaluate(b: &mut Builder<'_>, expr: &AffineExpr, dims: &[MixedIndex]) -> Result<MixedIndex> {
    expr.as_dim().map_or_else(|| affine::apply(b, expr, dims), |position| Ok(dims[position]))
}
