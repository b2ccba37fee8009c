//! Declared shapes, held against the subscripts.

use ods_affine::AffineExpr;

use super::loops::Nest;
use super::names;
use super::symbols::{self, Symbols, symbols_in};
use crate::structured::decl::{Notation, OpDecl, Shape};
use crate::structured::limits::MAX_LOOPS;
use crate::structured::model::{Axis, SizeRule};
use crate::structured::{Diagnostics, Severity, Spanned, counted};
use crate::suggest;

/// An operand's sizes, if it states them and they could be read. `None` inside stands for `_`.
type Declared = Option<Vec<Spanned<Option<AffineExpr>>>>;

/// Reads the declared shapes, which gives their symbols numbers.
pub(super) fn read(
    decl: &OpDecl,
    symbols: &mut Symbols,
    diagnostics: &mut Diagnostics,
) -> Vec<Declared> {
    let mut shapes = Vec::with_capacity(decl.operands.len());
    for operand in &decl.operands {
        let formulas = match &operand.shape.value {
            Shape::Sizes(sizes)
                if diagnostics.within_limit(
                    operand.shape.span,
                    sizes.len(),
                    MAX_LOOPS,
                    "dimensions",
                ) =>
            {
                sizes
            }
            _ => {
                shapes.push(None);
                continue;
            }
        };
        let sizes = formulas.iter().map(|formula| {
            let size = symbols::resolve(formula, diagnostics, &mut |name, diagnostics| {
                names::well_formed(&name, "a size", diagnostics);
                let symbol = (name.value != "_").then(|| symbols.intern(&name.value))?;
                symbol
                    .map_err(|cause| diagnostics.error(name.span, cause))
                    .ok()
                    .map(AffineExpr::Symbol)
            });
            formula.span().with(size)
        });
        shapes.push(Some(sizes.collect()));
    }
    shapes
}

/// Returns a size for every subscript, and what those sizes add to the verifier.
pub(super) fn check(
    decl: &OpDecl,
    mut declared: Vec<Declared>,
    nest: &Nest,
    symbols: &mut Symbols,
    diagnostics: &mut Diagnostics,
) -> (Vec<Vec<AffineExpr>>, Vec<SizeRule>) {
    if !nest.is_sound {
        return Default::default();
    }
    let mut ignored = Diagnostics::default();
    let severity =
        if decl.notation == Notation::Short { Severity::Error } else { Severity::Warning };
    let mut judge =
        Judge { decl, nest, symbols, severity, diagnostics, extents: Vec::new(), agrees: true };
    let dimensions = judge.dimensions(&declared);
    if decl.notation == Notation::Tc {
        // These files customarily give one size to a convolution's input and its output.
        judge.diagnostics = &mut ignored;
    }
    judge.compare(&dimensions);
    let mut rules = judge.rules(&dimensions);
    let Judge { mut extents, agrees, .. } = judge;

    // Where shapes have no effect, they must not come to have one in another notation.
    if decl.notation != Notation::Short && !(agrees && rules.is_empty()) {
        declared.fill(None);
        extents.fill(None);
        rules.clear();
    }
    let mut shapes = Vec::with_capacity(declared.len());
    for (sizes, access) in declared.iter().zip(&nest.accesses) {
        let subscripts = access.iter().flat_map(|access| &access.value).enumerate();
        let shape = subscripts.map(|(dimension, subscript)| {
            let size = sizes.as_ref().and_then(|sizes| sizes.get(dimension)?.value.clone());
            size.unwrap_or_else(|| match subscript.value.as_dim() {
                Some(counter) => extents[counter].get_or_insert_with(|| symbols.fresh()).clone(),
                None => symbols.fresh(),
            })
        });
        shapes.push(shape.collect());
    }
    (shapes, rules)
}

/// A dimension with a declared size.
struct Dimension<'a> {
    axis: Axis,
    size: Spanned<&'a AffineExpr>,
    subscript: &'a AffineExpr,
}

struct Judge<'a> {
    decl: &'a OpDecl,
    nest: &'a Nest,
    symbols: &'a Symbols,
    severity: Severity,
    diagnostics: &'a mut Diagnostics,
    /// The declared size of each loop.
    extents: Vec<Option<AffineExpr>>,
    agrees: bool,
}

impl<'a> Judge<'a> {
    fn show(&self, expr: &AffineExpr) -> String {
        let loops: Vec<_> = self.nest.loops.iter().map(|counter| &counter.name).collect();
        expr.with_names(&loops, &self.symbols.names).to_string()
    }

    /// Pairs sizes with subscripts, where their numbers match.
    fn dimensions<'d>(&mut self, declared: &'d [Declared]) -> Vec<Dimension<'d>>
    where
        'a: 'd,
    {
        let mut dimensions = Vec::new();
        for (operand, (sizes, access)) in declared.iter().zip(&self.nest.accesses).enumerate() {
            let (Some(sizes), Some(access)) = (sizes, access) else { continue };
            if sizes.len() != access.value.len() {
                let decl = &self.decl.operands[operand];
                let (rank, used) =
                    (counted(sizes.len(), "size"), counted(access.value.len(), "subscript"));
                let message =
                    format!("`{}` is declared with {rank}, but has {used}", decl.name.value);
                self.diagnostics
                    .report(self.severity, decl.shape.span, message)
                    .related(access.span, "the subscripts are here");
                self.agrees = false;
                continue;
            }
            for (dimension, (size, subscript)) in sizes.iter().zip(&access.value).enumerate() {
                let Some(expr) = &size.value else { continue };
                let axis = Axis { operand, dimension };
                dimensions.push(Dimension {
                    axis,
                    size: size.span.with(expr),
                    subscript: &subscript.value,
                });
            }
        }
        dimensions
    }

    /// A loop has one extent, and a compound subscript stays inside its dimension.
    fn compare(&mut self, dimensions: &[Dimension]) {
        for (position, counter) in self.nest.loops.iter().enumerate() {
            let mut runs_over = dimensions
                .iter()
                .filter(|dimension| dimension.subscript.as_dim() == Some(position));
            let first = runs_over.next().map(|dimension| &dimension.size);
            self.extents.push(first.map(|size| size.value.clone()));
            let Some(first) = first else { continue };
            let differs = |other: &&Dimension| {
                other.size.value != first.value
                    && other.size.value.simplified() != first.value.simplified()
            };
            if let Some(other) = runs_over.find(differs) {
                let (here, there) = (self.show(other.size.value), self.show(first.value));
                let message = format!(
                    "loop `{}` runs over both size `{here}` and size `{there}`",
                    counter.name
                );
                self.diagnostics
                    .report(self.severity, other.size.span, message)
                    .related(first.span, "the other size is here");
                self.agrees = false;
            }
        }
        for dimension in dimensions {
            let is_negative = dimension.size.value.as_constant().is_some_and(|size| size < 0);
            if is_negative
                || (self.agrees
                    && dimension.subscript.as_dim().is_none()
                    && self.overruns(dimension))
            {
                let (size, subscript) =
                    (self.show(dimension.size.value), self.show(dimension.subscript));
                let message = format!("size `{size}` is too small for subscript `{subscript}`");
                self.diagnostics.report(self.severity, dimension.size.span, message);
                self.agrees = false;
            }
        }
    }

    /// Whether the subscript passes the end when some one symbol is large.
    fn overruns(&self, dimension: &Dimension) -> bool {
        const SMALL: i64 = 12;
        const LARGE: i64 = 1200;
        let mut involved = symbols_in(dimension.size.value);
        // A size with a symbol of its own can be whatever the subscript needs.
        let is_tied = |&symbol: &usize| {
            self.symbols.binding(symbol).is_some()
                || self.extents.contains(&Some(AffineExpr::Symbol(symbol)))
        };
        let is_minimum =
            dimension.size.value.as_constant().is_some() && dimension.subscript.has_dims();
        if is_minimum || !involved.iter().all(is_tied) {
            return false;
        }
        involved.extend(symbols_in(dimension.subscript));
        let mut used_loops = Vec::new();
        for (position, extent) in self.extents.iter().enumerate() {
            match extent {
                _ if !dimension.subscript.uses_dim(position) => {}
                Some(extent) => {
                    involved.extend(symbols_in(extent));
                    used_loops.push((position, extent));
                }
                None => return false,
            }
        }
        let overruns_with = |large: Option<usize>| {
            let values: Vec<_> = (0..self.symbols.names.len())
                .map(|s| if Some(s) == large { LARGE } else { SMALL })
                .collect();
            let mut last = vec![0; self.extents.len()];
            for (position, extent) in &used_loops {
                last[*position] = extent.evaluate(&[], &values)?.checked_sub(1)?;
            }
            Some(
                dimension.subscript.evaluate(&last, &values)?
                    >= dimension.size.value.evaluate(&[], &values)?,
            )
        };
        overruns_with(None) == Some(true)
            || involved.iter().any(|&symbol| overruns_with(Some(symbol)) == Some(true))
    }

    /// Numbers, and symbols shared by dimensions that no loop ties together.
    fn rules(&mut self, dimensions: &[Dimension]) -> Vec<SizeRule> {
        let mut rules = Vec::new();
        for (index, this) in dimensions.iter().enumerate() {
            let counter = this.subscript.as_dim();
            let earlier = &dimensions[..index];
            if counter.is_some() && earlier.iter().any(|other| other.subscript.as_dim() == counter)
            {
                continue;
            }
            match this.size.value {
                AffineExpr::Constant(size) => rules.push(SizeRule::Exactly(this.axis, *size)),
                AffineExpr::Symbol(_) => {
                    if let Some(other) =
                        earlier.iter().find(|other| other.size.value == this.size.value)
                    {
                        rules.push(SizeRule::Same(other.axis, this.axis));
                        self.warn_of_misspelt_loop(dimensions, [this, other]);
                    }
                }
                _ => {}
            }
        }
        rules
    }

    /// `A[m, kk] * x[k]` is a valid op with two reductions, but hardly the one that was meant.
    fn warn_of_misspelt_loop(&mut self, dimensions: &[Dimension], pair: [&Dimension; 2]) {
        let [Some(first), Some(second)] = pair.map(|dimension| dimension.subscript.as_dim()) else {
            return;
        };
        if self.decl.notation != Notation::Short
            || self.decl.loops.is_some()
            || pair[0].axis.operand == pair[1].axis.operand
        {
            return;
        }
        for (dimension, odd, usual) in [(pair[0], first, second), (pair[1], second, first)] {
            let uses =
                dimensions.iter().filter(|dimension| dimension.subscript.uses_dim(odd)).count();
            let (odd, usual) = (&self.nest.loops[odd].name, &self.nest.loops[usual].name);
            let Axis { operand, dimension } = dimension.axis;
            if let Some(access) = &self.nest.accesses[operand]
                && uses == 1
                && suggest::closest(odd, [usual.as_str()]).is_some()
            {
                self.diagnostics
                    .warning(
                        access.value[dimension].span,
                        format!("loop `{odd}` is used once, and has the size of loop `{usual}`"),
                    )
                    .help(format!("did you mean `{usual}`? If not, list the loops to say so"));
                return;
            }
        }
    }
}
