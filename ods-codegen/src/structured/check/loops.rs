//! The loop nest: each operand's subscripts, the order of the loops, and which are reductions.

use ods_affine::{AffineExpr, BinaryOp};

use super::names;
use super::symbols::{self, Symbols};
use crate::structured::decl::{
    Access, Expr, ExprKind, Formula, Name, Notation, OpDecl, Shape, Statement,
};
use crate::structured::limits::MAX_LOOPS;
use crate::structured::model::{Loop, Role};
use crate::structured::{Diagnostics, Span, Spanned, counted};
use crate::suggest;

/// The subscripts of one operand.
pub(super) type Subscripts = Spanned<Vec<Spanned<AffineExpr>>>;

pub(super) struct Nest {
    pub(super) loops: Vec<Loop>,
    /// Where each loop is first named.
    pub(super) loop_spans: Vec<Span>,
    /// For each operand, what its first subscripted use says.
    pub(super) accesses: Vec<Option<Subscripts>>,
    pub(super) any_rank: bool,
    /// Whether there was no error, so that other checks can build on the subscripts.
    pub(super) is_sound: bool,
}

struct Reader<'a> {
    decl: &'a OpDecl,
    symbols: &'a Symbols,
    loops: Vec<Name>,
    accesses: Vec<Option<Subscripts>>,
    /// Whether a use was skipped, so that a loop or an operand may only seem to lack one.
    is_incomplete: bool,
    any_rank: bool,
}

pub(super) fn check(
    decl: &OpDecl,
    statements: &Spanned<Vec<Statement>>,
    symbols: &Symbols,
    diagnostics: &mut Diagnostics,
) -> Nest {
    let errors = diagnostics.error_count();
    let any_rank =
        decl.operands.iter().any(|operand| matches!(operand.shape.value, Shape::AnyRank));
    let accesses = vec![None; decl.operands.len()];
    let is_incomplete = (decl.operands.iter())
        .any(|operand| matches!(&operand.shape.value, Shape::Sizes(sizes) if is_faulty(sizes)));
    let mut reader = Reader { decl, symbols, loops: Vec::new(), accesses, is_incomplete, any_rank };
    reader.declared_loops(diagnostics);
    // Outputs come first, so that their loops are the outer ones.
    for statement in &statements.value {
        if let Statement::Assign(target, _) = statement {
            reader.access(target, diagnostics);
        }
    }
    for statement in &statements.value {
        match statement {
            Statement::Let(_, value) | Statement::Assign(_, value) => {
                reader.expr(value, diagnostics)
            }
            Statement::Extents(access) => reader.access(access, diagnostics),
        }
    }
    let is_complete = !reader.is_incomplete && diagnostics.error_count() == errors;
    if is_complete {
        reader.check_coverage(diagnostics);
    }
    let is_sound = is_complete && diagnostics.error_count() == errors;
    let loops = reader.classify(is_sound, diagnostics);
    let loop_spans = reader.loops.iter().map(|name| name.span).collect();
    Nest { loops, loop_spans, accesses: reader.accesses, any_rank, is_sound }
}

fn is_faulty(formulas: &[Formula]) -> bool {
    formulas.iter().any(|formula| matches!(formula, Formula::Faulty(_)))
}

impl Reader<'_> {
    fn declared_loops(&mut self, diagnostics: &mut Diagnostics) {
        let Some(loops @ [first, ..]) = self.decl.loops.as_deref() else { return };
        if self.any_rank {
            diagnostics.error(first.span, "an op of any rank has no named loops");
        }
        diagnostics.within_limit(first.span, loops.len(), MAX_LOOPS, "loops");
        self.loops = loops.iter().take(MAX_LOOPS).cloned().collect();
        names::distinct(&self.loops, "listed", diagnostics);
        for name in &self.loops {
            names::well_formed(name, "a loop", diagnostics);
            if self.symbols.find(&name.value).is_some() {
                diagnostics.error(name.span, format!("`{}` is both a loop and a size", name.value));
            }
        }
    }

    fn expr(&mut self, expr: &Expr, diagnostics: &mut Diagnostics) {
        let children = match &expr.value {
            ExprKind::Access(access) => return self.access(access, diagnostics),
            ExprKind::Number(..) | ExprKind::Index(_) | ExprKind::Faulty => return,
            ExprKind::Call(call) => call.arguments.as_slice(),
            ExprKind::Compare(_, sides) => sides.as_slice(),
        };
        for child in children {
            self.expr(child, diagnostics);
        }
    }

    fn access(&mut self, access: &Access, diagnostics: &mut Diagnostics) {
        let Some(formulas) = &access.subscripts else { return };
        if is_faulty(&formulas.value) {
            self.is_incomplete = true;
            return;
        }
        let name = &access.name.value;
        // An OpDSL op may repeat a name by mistake, and still has one map for each operand.
        let mut named =
            (0..self.accesses.len()).filter(|&i| self.decl.operands[i].name.value == *name);
        let Some(position) = named.clone().find(|&i| self.accesses[i].is_none()).or(named.next())
        else {
            self.is_incomplete = true;
            return;
        };
        let operand = &self.decl.operands[position];
        if !formulas.value.is_empty() && (self.any_rank || operand.role == Role::Scalar) {
            let why = if self.any_rank { "the op has any rank" } else { "it is a scalar" };
            diagnostics.error(formulas.span, format!("`{name}` takes no subscripts, since {why}"));
            return;
        }
        if !diagnostics.within_limit(formulas.span, formulas.value.len(), MAX_LOOPS, "dimensions") {
            return;
        }
        let read: Vec<_> =
            formulas.value.iter().map(|formula| self.subscript(formula, diagnostics)).collect();
        let Some(subscripts) = read.into_iter().collect::<Option<Vec<_>>>() else { return };
        match &self.accesses[position] {
            None => self.accesses[position] = Some(formulas.span.with(subscripts)),
            Some(first) => {
                let simplified = |subscript: &Spanned<AffineExpr>| subscript.value.simplified();
                if !first.value.iter().map(simplified).eq(subscripts.iter().map(simplified)) {
                    diagnostics
                        .error(formulas.span, format!("`{name}` is used with two different subscripts"))
                        .related(first.span, "the others are here")
                        .help("an operand has one indexing map; declare a second operand for the other");
                }
            }
        }
    }

    fn subscript(
        &mut self,
        formula: &Formula,
        diagnostics: &mut Diagnostics,
    ) -> Option<Spanned<AffineExpr>> {
        let span = formula.span();
        let expr = symbols::resolve(formula, diagnostics, &mut |name, diagnostics| {
            self.name(name, diagnostics)
        })?;
        for symbol in symbols::symbols_in(&expr) {
            let name = &self.symbols.names[symbol];
            match self.symbols.binding(symbol) {
                None => diagnostics
                    .error(span, format!("no attribute binds symbol `{name}`"))
                    .help("a subscript may use loops, numbers and an attribute's symbols, but no size"),
                Some(binding) if binding.is_optional && binding.default.is_none() => diagnostics
                    .error(span, format!("`{name}` has no value when its attribute is left out"))
                    .related(binding.span, "the attribute is optional and has no default"),
                Some(_) => continue,
            };
        }
        if self.divides_badly(&expr) {
            diagnostics.error(span, "this divides by zero or by a negative number");
        } else if let Some(first @ ..0) = self.first_index(&expr) {
            diagnostics
                .warning(span, format!("this subscript starts at {first}, outside its dimension"))
                .help("loops count up from 0, and operands are not padded");
        }
        Some(span.with(expr))
    }

    /// The value of `expr` where the loops start, if the attributes in it have defaults.
    fn first_index(&self, expr: &AffineExpr) -> Option<i64> {
        if expr.as_dim().is_some() {
            return Some(0);
        }
        let mut defaults = vec![0; self.symbols.names.len()];
        for symbol in symbols::symbols_in(expr) {
            defaults[symbol] = self.symbols.binding(symbol)?.default?;
        }
        expr.evaluate(&[0; MAX_LOOPS], &defaults)
    }

    /// Whether some divisor is below one when attributes have their defaults.
    fn divides_badly(&self, expr: &AffineExpr) -> bool {
        let AffineExpr::Binary(node) = expr else { return false };
        let is_bad = || self.first_index(&node.rhs).is_some_and(|divisor| divisor < 1);
        self.divides_badly(&node.lhs)
            || self.divides_badly(&node.rhs)
            || (!matches!(node.op, BinaryOp::Add | BinaryOp::Mul) && is_bad())
    }

    /// What `name` is in a subscript. Unless the loops are listed, a new name is a new loop.
    fn name(&mut self, name: Name, diagnostics: &mut Diagnostics) -> Option<AffineExpr> {
        if let Some(position) = self.loops.iter().position(|known| known.value == name.value) {
            return Some(AffineExpr::Dim(position));
        }
        if let Some(symbol) = self.symbols.find(&name.value) {
            return Some(AffineExpr::Symbol(symbol));
        }
        if self.decl.notation == Notation::Short && name.value.starts_with(char::is_uppercase) {
            let symbols = self.symbols.names.iter().enumerate();
            let bound = symbols.filter(|(symbol, _)| self.symbols.binding(*symbol).is_some());
            let error = diagnostics.unknown("symbol", &name, bound.map(|(_, name)| name.as_str()));
            error.help.get_or_insert_with(|| "loops have lower-case names".to_owned());
            return None;
        }
        if self.decl.loops.is_some() {
            diagnostics.unknown("loop", &name, self.loops.iter().map(|known| known.value.as_str()));
            return None;
        }
        names::well_formed(&name, "a loop", diagnostics);
        diagnostics.within_limit(name.span, self.loops.len() + 1, MAX_LOOPS, "loops").then(|| {
            self.loops.push(name);
            AffineExpr::Dim(self.loops.len() - 1)
        })
    }

    /// Every operand with dimensions has subscripts, and every loop has an extent.
    fn check_coverage(&self, diagnostics: &mut Diagnostics) {
        let mut all_have_subscripts = true;
        for (operand, access) in self.decl.operands.iter().zip(&self.accesses) {
            let name = &operand.name;
            match &operand.shape.value {
                Shape::Sizes(_) if self.any_rank => {
                    let message =
                        format!("`{}` has a fixed rank, but the op has any rank", name.value);
                    diagnostics
                        .error(operand.shape.span, message)
                        .help("give every tensor any rank, or none");
                }
                Shape::Sizes(sizes) if access.is_none() && !sizes.is_empty() => {
                    let (name, rank) = (&name.value, counted(sizes.len(), "dimension"));
                    all_have_subscripts = false;
                    diagnostics
                        .error(
                            operand.name.span,
                            format!("`{name}` has {rank}, but the body gives it no subscripts"),
                        )
                        .help(match self.decl.notation {
                            Notation::Tc => {
                                "one input may go unmentioned, and takes the first `<...>` list"
                                    .to_owned()
                            }
                            _ => format!(
                                "if it only gives loops their extents, write `extents({name}[...])`"
                            ),
                        });
                }
                _ => {}
            }
        }
        let subscripts = self.accesses.iter().flatten().flat_map(|access| &access.value);
        for (position, name) in self.loops.iter().enumerate() {
            let has_extent =
                subscripts.clone().any(|subscript| subscript.value.as_dim() == Some(position));
            if !has_extent && all_have_subscripts && !self.any_rank {
                let others = self.loops.iter().map(|other| other.value.as_str());
                let help = match suggest::closest(
                    &name.value,
                    others.filter(|other| *other != name.value),
                ) {
                    Some(other) if self.decl.loops.is_none() => {
                        format!("is it meant to be the same loop as `{other}`?")
                    }
                    _ => {
                        "a loop runs over a dimension whose subscript is that loop alone".to_owned()
                    }
                };
                let error = diagnostics
                    .error(name.span, format!("loop `{}` has no extent", name.value))
                    .help(help);
                if let Some(inner) =
                    subscripts.clone().find(|subscript| subscript.value.uses_dim(position))
                {
                    error.related(inner.span, "here it is only part of a subscript");
                }
            }
        }
    }

    /// A loop is parallel if each of its iterations has elements of its own in every output.
    fn classify(&self, is_sound: bool, diagnostics: &mut Diagnostics) -> Vec<Loop> {
        let listed = self.decl.reductions.as_deref();
        let names = self.loops.iter().map(|name| name.value.as_str());
        for name in listed.into_iter().flatten() {
            if is_sound && names.clone().all(|known| known != name.value) {
                diagnostics.unknown("loop", name, names.clone());
            }
        }
        let outputs = (self.decl.operands.iter().zip(&self.accesses))
            .filter(|(operand, _)| operand.role == Role::Output)
            .map(|(_, access)| access.iter().flat_map(|access| &access.value));
        let mut loops = Vec::with_capacity(self.loops.len());
        for (position, name) in self.loops.iter().enumerate() {
            let is_listed = listed.into_iter().flatten().any(|listed| listed.value == name.value);
            let labels_are_final = listed.is_some() && self.decl.notation != Notation::Tc;
            let is_shared = !labels_are_final
                && outputs.clone().any(|mut all| !all.any(|s| separates(&s.value, position)));
            loops.push(Loop { name: name.value.clone(), is_reduction: is_listed || is_shared });
        }
        loops
    }
}

/// Whether `subscript` has another value at each iteration of loop `position`, and no other loop.
pub(crate) fn separates(subscript: &AffineExpr, position: usize) -> bool {
    match subscript {
        AffineExpr::Binary(node) if matches!(node.op, BinaryOp::Add | BinaryOp::Mul) => {
            (separates(&node.lhs, position) && !node.rhs.has_dims())
                || (separates(&node.rhs, position) && !node.lhs.has_dims())
        }
        _ => subscript.as_dim() == Some(position),
    }
}
