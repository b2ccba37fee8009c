//! The symbols of one op, and the reading of affine expressions.

use ods_affine::AffineExpr;

use crate::structured::decl::{Formula, Name, OpDecl};
use crate::structured::limits::MAX_SYMBOLS;
use crate::structured::{Diagnostics, Span};

/// Symbols are numbered as in OpDSL: by first use in the shapes, then in the attributes.
pub(super) struct Symbols {
    pub(super) names: Vec<String>,
    bindings: Vec<(usize, Binding)>,
}

/// The element of an attribute that gives a symbol its value.
#[derive(Clone, Copy)]
pub(super) struct Binding {
    pub(super) span: Span,
    pub(super) default: Option<i64>,
    pub(super) is_optional: bool,
}

impl Symbols {
    pub(super) fn new(decl: &OpDecl) -> Self {
        Self { names: decl.symbols.clone(), bindings: Vec::new() }
    }

    pub(super) fn find(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|known| known == name)
    }

    /// The symbol `name`, which is new if it has not been seen.
    pub(super) fn intern(&mut self, name: &str) -> Result<usize, String> {
        if let Some(known) = self.find(name) {
            return Ok(known);
        }
        if self.names.len() >= MAX_SYMBOLS {
            return Err(format!("this exceeds the limit of {MAX_SYMBOLS} symbols"));
        }
        self.names.push(name.to_owned());
        Ok(self.names.len() - 1)
    }

    /// A symbol for a size that the author did not name.
    pub(super) fn fresh(&mut self) -> AffineExpr {
        let mut name = format!("s{}", self.names.len());
        while self.find(&name).is_some() {
            name.push('_');
        }
        self.names.push(name);
        AffineExpr::Symbol(self.names.len() - 1)
    }

    pub(super) fn binding(&self, symbol: usize) -> Option<Binding> {
        self.bindings.iter().find(|(bound, _)| *bound == symbol).map(|(_, binding)| *binding)
    }

    /// Lets an attribute give `name` its value.
    pub(super) fn bind(
        &mut self,
        name: &Name,
        binding: Binding,
        diagnostics: &mut Diagnostics,
    ) -> Option<usize> {
        let symbol =
            self.intern(&name.value).map_err(|cause| diagnostics.error(name.span, cause)).ok()?;
        if let Some(first) = self.binding(symbol) {
            diagnostics
                .error(name.span, format!("symbol `{}` is bound twice", name.value))
                .related(first.span, "it is also bound here");
        } else {
            self.bindings.push((symbol, binding));
        }
        Some(symbol)
    }

    pub(super) fn into_names(self) -> Vec<String> {
        self.names
    }
}

/// Reads `formula`. `lookup` says what a name stands for, or reports why it cannot.
pub(super) fn resolve(
    formula: &Formula,
    diagnostics: &mut Diagnostics,
    lookup: &mut dyn FnMut(Name, &mut Diagnostics) -> Option<AffineExpr>,
) -> Option<AffineExpr> {
    let text = match formula {
        Formula::Parsed(expr) => return Some(expr.value.clone()),
        Formula::Faulty(_) => return None,
        Formula::Text(text) => text,
    };
    let mut names_are_known = true;
    let parsed = AffineExpr::parse_prefix(&text.value, &mut |name, offset| {
        let name = text.span.slice(offset..offset + name.len()).with(name.to_owned());
        let found = lookup(name, diagnostics);
        names_are_known &= found.is_some();
        Ok(found.unwrap_or(AffineExpr::Symbol(0)))
    });
    match parsed {
        Ok((expr, _)) => names_are_known.then_some(expr),
        Err(error) => {
            diagnostics.error(text.span.slice(error.offset..error.offset + 1), error.message);
            None
        }
    }
}

/// The symbols in `expr`, each once.
pub(crate) fn symbols_in(expr: &AffineExpr) -> Vec<usize> {
    let mut symbols = Vec::new();
    expr.for_each_leaf(&mut |leaf| match leaf {
        AffineExpr::Symbol(symbol) if !symbols.contains(symbol) => symbols.push(*symbol),
        _ => {}
    });
    symbols
}
