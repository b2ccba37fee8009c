//! Affine maps.

use std::sync::Arc;

use crate::{AffineExpr, LinearForm, Result};

/// A list of expressions over the same dimensions and symbols. Cloning is cheap.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct AffineMap {
    dim_count: usize,
    symbol_count: usize,
    results: Arc<[AffineExpr]>,
}

impl AffineMap {
    /// A map with these results. The counts grow to cover any position that a result uses.
    pub fn new(
        dim_count: usize,
        symbol_count: usize,
        results: impl IntoIterator<Item = AffineExpr>,
    ) -> Self {
        Self { dim_count, symbol_count, results: results.into_iter().collect() }.covering_results()
    }

    fn covering_results(mut self) -> Self {
        for result in self.results.iter() {
            result.for_each_leaf(&mut |leaf| {
                let (count, position) = match leaf {
                    AffineExpr::Dim(position) => (&mut self.dim_count, position),
                    AffineExpr::Symbol(position) => (&mut self.symbol_count, position),
                    _ => return,
                };
                *count = position.saturating_add(1).max(*count);
            });
        }
        self
    }

    /// `(d0, d1, …) -> (d0, d1, …)`
    pub fn identity(rank: usize) -> Self {
        Self::from_dims(rank, 0..rank)
    }

    /// The map whose results are the dimensions at `positions`.
    pub fn from_dims(dim_count: usize, positions: impl IntoIterator<Item = usize>) -> Self {
        Self::new(dim_count, 0, positions.into_iter().map(AffineExpr::Dim))
    }

    /// How many dimensions the map takes.
    pub fn dim_count(&self) -> usize {
        self.dim_count
    }

    /// How many symbols the map takes.
    pub fn symbol_count(&self) -> usize {
        self.symbol_count
    }

    /// The expressions.
    pub fn results(&self) -> &[AffineExpr] {
        &self.results
    }

    /// Whether the results are the dimensions, all of them and in order.
    pub fn is_identity(&self) -> bool {
        self.results.iter().map(AffineExpr::as_dim).eq((0..self.dim_count).map(Some))
    }

    /// Whether the results are the dimensions, each once, and there are no symbols.
    pub fn is_permutation(&self) -> bool {
        self.results.len() == self.dim_count && self.is_projected_permutation()
    }

    /// Whether the results are distinct dimensions, and there are no symbols.
    pub fn is_projected_permutation(&self) -> bool {
        self.picks_distinct_dims(|_| false)
    }

    /// As [`is_projected_permutation`](Self::is_projected_permutation), but a result may be `0`.
    pub fn is_projected_permutation_with_zeros(&self) -> bool {
        self.picks_distinct_dims(|result| result.as_constant() == Some(0))
    }

    fn picks_distinct_dims(&self, is_exempt: fn(&AffineExpr) -> bool) -> bool {
        let mut seen = vec![false; self.dim_count];
        self.symbol_count == 0
            && self.results.iter().all(|result| match result.as_dim() {
                Some(position) => !std::mem::replace(&mut seen[position], true),
                None => is_exempt(result),
            })
    }

    /// The position of each result, if all are lone dimensions.
    pub fn result_dims(&self) -> Option<Vec<usize>> {
        self.results.iter().map(AffineExpr::as_dim).collect()
    }

    /// Whether any result uses the dimension at `position`.
    pub fn uses_dim(&self, position: usize) -> bool {
        self.results.iter().any(|result| result.uses_dim(position))
    }

    /// Whether any result uses the symbol at `position`.
    pub fn uses_symbol(&self, position: usize) -> bool {
        let mut is_used = false;
        for result in self.results.iter() {
            result.for_each_leaf(&mut |leaf| is_used |= *leaf == AffineExpr::Symbol(position));
        }
        is_used
    }

    /// The map from results back to dimensions, which takes each dimension from the first result
    /// that is that dimension alone. `None` if some dimension has no such result.
    pub fn inverse(&self) -> Option<Self> {
        let mut sources = vec![None; self.dim_count];
        for (index, result) in self.results.iter().enumerate() {
            if let Some(position) = result.as_dim() {
                sources[position].get_or_insert(index);
            }
        }
        let sources: Vec<usize> = sources.into_iter().collect::<Option<_>>()?;
        Some(Self::from_dims(self.results.len(), sources))
    }

    /// [`AffineExpr::substitute`] on each result, giving a map that takes the new counts.
    pub fn substitute(
        &self,
        dims: &[AffineExpr],
        symbols: &[AffineExpr],
        dim_count: usize,
        symbol_count: usize,
    ) -> Result<Self> {
        let results = self.results.iter().map(|result| result.substitute(dims, symbols));
        Ok(Self::new(dim_count, symbol_count, results.collect::<Result<Vec<_>>>()?))
    }

    /// `self` applied to the results of `inner`. The symbols of `self` come first.
    pub fn compose(&self, inner: &Self) -> Result<Self> {
        let symbol_count = self.symbol_count + inner.symbol_count;
        let shifted: Vec<_> = (self.symbol_count..symbol_count).map(AffineExpr::Symbol).collect();
        let inner = inner.substitute(&[], &shifted, inner.dim_count, symbol_count)?;
        self.substitute(&inner.results, &[], inner.dim_count, symbol_count)
    }

    /// Puts numbers for the symbols and simplifies, as MLIR does for the maps of a named op.
    pub fn bind_symbols(&self, values: &[i64]) -> Result<Self> {
        let values: Vec<_> = values.iter().copied().map(AffineExpr::Constant).collect();
        Ok(self.substitute(&[], &values, self.dim_count, 0)?.simplified())
    }

    /// The [linear form](AffineExpr::linear_form) of each result that has one, with coefficients for
    /// the dimensions and then for the symbols.
    pub fn linear_forms(&self) -> impl Iterator<Item = Option<LinearForm>> {
        let inputs = self.dim_count + self.symbol_count;
        let symbols: Vec<_> = (self.dim_count..inputs).map(AffineExpr::Dim).collect();
        self.results
            .iter()
            .map(move |result| result.substitute(&[], &symbols).ok()?.linear_form(inputs))
    }

    /// [`AffineExpr::simplified`] on each result.
    #[must_use]
    pub fn simplified(&self) -> Self {
        Self { results: self.results.iter().map(AffineExpr::simplified).collect(), ..*self }
    }
}
