//! The affine maps of an OpDSL document.

use ods_affine::AffineMap;
use ods_codegen::structured::decl::Formula;
use ods_codegen::structured::limits::MAX_SYMBOLS;
use ods_codegen::structured::{Diagnostics, Span, Spanned, counted};

use crate::yaml::fields::Text;

/// Reads the maps of one op, and learns how many symbols they have.
pub(super) struct Maps<'a> {
    pub(super) symbol_count: usize,
    pub(super) diagnostics: &'a mut Diagnostics,
}

pub(super) fn formulas(map: &Spanned<AffineMap>) -> Vec<Formula> {
    map.value
        .results()
        .iter()
        .map(|result| Formula::Parsed(map.span.with(result.clone())))
        .collect()
}

impl Maps<'_> {
    pub(super) fn read(&mut self, text: &Text) -> Option<Spanned<AffineMap>> {
        let Spanned { value, span } = &text.0;
        let inner = value
            .trim_start()
            .strip_prefix("affine_map")
            .and_then(|rest| rest.trim_start().strip_prefix('<'));
        let Some(inner) = inner else {
            self.diagnostics
                .error(*span, "expected a map")
                .help("write `affine_map<(d0, d1)[s0] -> (d1, d0)>`");
            return None;
        };
        let (offset, message) = match AffineMap::parse_prefix(inner) {
            Ok((map, end)) if inner[end..].trim() == ">" => {
                let is_within = self.diagnostics.within_limit(
                    *span,
                    map.symbol_count(),
                    MAX_SYMBOLS,
                    "symbols",
                );
                self.symbol_count = self.symbol_count.max(map.symbol_count().min(MAX_SYMBOLS));
                return is_within.then(|| span.with(map));
            }
            Ok((_, end)) => (end, "expected `>` and nothing after it".to_owned()),
            Err(error) => (error.offset, error.message),
        };
        let at = value.len() - inner.len() + offset;
        self.diagnostics.error(span.slice(at..at + 1), format!("invalid map: {message}"));
        None
    }

    /// One map for each operand, each over all the loops. `None` if they do not fit together.
    pub(super) fn indexing(
        &mut self,
        texts: &Spanned<Vec<Text>>,
        operand_count: usize,
        loop_count: Spanned<usize>,
    ) -> Option<Vec<Spanned<AffineMap>>> {
        let errors = self.diagnostics.error_count();
        let maps: Vec<_> = texts.value.iter().filter_map(|text| self.read(text)).collect();
        let any_rank = loop_count.value == 0;
        if texts.value.is_empty() || (texts.value.len() != operand_count && !any_rank) {
            let (operands, maps) =
                (counted(operand_count, "operand"), counted(texts.value.len(), "indexing map"));
            self.diagnostics
                .error(texts.span, format!("the op has {operands}, but {maps}"))
                .help("each operand needs one, a scalar too");
        }
        if !any_rank {
            self.check_inputs(&maps, &loop_count);
        } else if let Some(map) = maps.iter().find(|map| map.value.dim_count() > 0) {
            self.ignored(
                map.span,
                "this map",
                "an op without iterator types is elementwise at any rank",
            );
        }
        (self.diagnostics.error_count() == errors).then_some(maps)
    }

    fn check_inputs(&mut self, maps: &[Spanned<AffineMap>], loop_count: &Spanned<usize>) {
        let Some(first) = maps.first() else { return };
        let types = counted(loop_count.value, "iterator type");
        let maps_agree = maps.iter().all(|map| map.value.dim_count() == first.value.dim_count());
        if maps_agree && first.value.dim_count() != loop_count.value {
            let loops = counted(first.value.dim_count(), "loop");
            self.diagnostics
                .error(loop_count.span, format!("the op has {types}, but its maps have {loops}"));
        }
        for map in maps {
            if !maps_agree && map.value.dim_count() != loop_count.value {
                let loops = counted(map.value.dim_count(), "loop");
                self.diagnostics
                    .error(map.span, format!("this map has {loops}, but the op has {types}"));
            } else if map.value.symbol_count() != first.value.symbol_count() {
                let (own, usual) =
                    (counted(map.value.symbol_count(), "symbol"), first.value.symbol_count());
                self.diagnostics
                    .error(map.span, format!("this map has {own}, but the first has {usual}"))
                    .help("symbols count by position, so every map lists them all");
            }
        }
    }

    pub(super) fn ignored(&mut self, span: Span, what: &str, why: &str) {
        self.diagnostics.warning(span, format!("{what} has no effect: {why}"));
    }
}
