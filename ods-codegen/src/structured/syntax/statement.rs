//! Statements and scalar expressions.

use super::cursor::Cursor;
use super::word_as_number;
use crate::structured::Span;
use crate::structured::decl::{Access, Call, Expr, ExprKind, Name, Namespace, Statement};
use crate::structured::limits::{MAX_NESTING, MAX_STEPS};
use crate::structured::model::{Comparison, Function, FunctionKind};

/// An operator between two values.
#[derive(Clone, Copy)]
enum Infix {
    Compare(Comparison),
    Arithmetic(Function),
}

/// Each with its precedence. A longer operator comes before its prefix.
const INFIX: [(&str, Infix, u8); 10] = [
    ("+", Infix::Arithmetic(Function::Add), 2),
    ("-", Infix::Arithmetic(Function::Sub), 2),
    ("*", Infix::Arithmetic(Function::Mul), 3),
    ("/", Infix::Arithmetic(Function::Div), 3),
    ("==", Infix::Compare(Comparison::Eq), 1),
    ("!=", Infix::Compare(Comparison::Ne), 1),
    ("<=", Infix::Compare(Comparison::Le), 1),
    (">=", Infix::Compare(Comparison::Ge), 1),
    ("<", Infix::Compare(Comparison::Lt), 1),
    (">", Infix::Compare(Comparison::Gt), 1),
];
const PREFIX_PRECEDENCE: u8 = 4;

/// An expression with the height of its tree, which a chain of operators raises without recursion.
type Tree = (Expr, usize);

fn operator(function: Function, span: Span, arguments: Vec<Expr>) -> ExprKind {
    let name = span.with(function.name().to_owned());
    ExprKind::Call(Call { name, namespace: Namespace::Functions, kind: None, arguments })
}

impl Cursor<'_> {
    pub(super) fn statements(&mut self) -> Option<Vec<Statement>> {
        let errors = self.diagnostics.error_count();
        let mut statements = Vec::new();
        while !self.rest().is_empty() {
            if self.eat(";") {
                continue;
            }
            let start = self.offset();
            match self.statement() {
                Some(statement) => statements.push(statement),
                None => self.skip_statement(start),
            }
            let count = statements.len() + self.diagnostics.error_count() - errors;
            if !self.diagnostics.within_limit(self.since(start), count, MAX_STEPS, "statements") {
                break;
            }
        }
        (self.diagnostics.error_count() == errors).then_some(statements)
    }

    /// Goes to the next `;`, or the next line that assigns.
    fn skip_statement(&mut self, start: usize) {
        while let Some(first) = self.rest().chars().next() {
            let assigns = || self.rest().lines().next().is_some_and(|line| line.contains("= "));
            if first == ';' || (self.offset() > start && self.at_line_start() && assigns()) {
                return;
            }
            self.advance(first.len_utf8());
        }
    }

    fn statement(&mut self) -> Option<Statement> {
        let name = self.name("an output, `let` or `extents`")?;
        if name.value == "let" && !self.word().is_empty() {
            let name = self.name("a name")?;
            self.expect("=")?;
            return Some(Statement::Let(name, self.expression(0, 1)?.0));
        }
        if name.value == "extents" && self.eat("(") {
            let name = self.name("an operand")?;
            let access = self.access(name)?;
            self.expect(")")?;
            return Some(Statement::Extents(access));
        }
        let target = self.access(name)?;
        if self.eat("=") {
            return Some(Statement::Assign(target, self.expression(0, 1)?.0));
        }
        let (name, namespace) = self.reduction_operator()?;
        let arguments = vec![Access::bare(target.name.clone()), self.expression(0, 1)?.0];
        let span = name.span;
        let call = Call { name, namespace, kind: Some(FunctionKind::Binary), arguments };
        Some(Statement::Assign(target, span.with(ExprKind::Call(call))))
    }

    /// `+=` and its like, or `max=` with any binary function.
    fn reduction_operator(&mut self) -> Option<(Name, Namespace)> {
        let start = self.offset();
        let word = self.word();
        let found = match INFIX.iter().find(|(symbol, ..)| self.rest().starts_with(symbol)) {
            Some((symbol, Infix::Arithmetic(function), _)) => {
                Some((symbol.len(), function.name(), Namespace::Functions))
            }
            _ => (!word.is_empty()).then_some((word.len(), word, Namespace::Any)),
        };
        match found {
            Some((length, name, namespace)) if self.rest()[length..].starts_with('=') => {
                self.advance(length + 1);
                Some((self.since(start).with(name.to_owned()), namespace))
            }
            _ => {
                self.expected("`=`, `+=` or a reduction such as `max=`");
                None
            }
        }
    }

    fn access(&mut self, name: Name) -> Option<Access> {
        let start = self.offset();
        if !self.eat("[") {
            return Some(Access { name, subscripts: None });
        }
        // Rust's grammar needs the second pair.
        let doubled = self.eat("[");
        let formulas = self.formulas()?;
        if doubled {
            self.expect("]")?;
        }
        Some(Access { name, subscripts: Some(self.since(start).with(formulas)) })
    }

    fn check_nesting(&mut self, start: usize, levels: usize) -> Option<()> {
        let span = self.since(start);
        self.diagnostics.within_limit(span, levels, MAX_NESTING, "levels of nesting").then_some(())
    }

    /// An expression whose operators all bind tighter than `floor`.
    fn expression(&mut self, floor: u8, depth: usize) -> Option<Tree> {
        let start = self.offset();
        self.check_nesting(start, depth)?;
        let (mut left, mut height) = self.operand(depth)?;
        loop {
            self.check_nesting(start, height)?;
            let next = INFIX.iter().find(|(symbol, ..)| self.rest().starts_with(symbol));
            let Some(&(symbol, infix, precedence)) = next.filter(|entry| entry.2 > floor) else {
                return Some((left, height));
            };
            let symbol_start = self.offset();
            self.advance(symbol.len());
            let symbol_span = self.since(symbol_start);
            let (right, right_height) = self.expression(precedence, depth + 1)?;
            height = height.max(right_height) + 1;
            left = self.since(start).with(match infix {
                Infix::Compare(comparison) => {
                    ExprKind::Compare(comparison, Box::new([left, right]))
                }
                Infix::Arithmetic(function) => operator(function, symbol_span, vec![left, right]),
            });
        }
    }

    fn operand(&mut self, depth: usize) -> Option<Tree> {
        let start = self.offset();
        if self.eat("(") {
            let inner = self.expression(0, depth + 1)?;
            return self.expect(")").map(|()| inner);
        }
        let negative = self.eat("-");
        if self.rest().starts_with(|first: char| first.is_ascii_digit()) {
            return Some((self.number(start, negative)?, 1));
        }
        let literal =
            word_as_number(&format!("{}{}", if negative { "-" } else { "" }, self.word()));
        if negative && literal.is_none() {
            let sign = self.since(start);
            let (value, height) = self.expression(PREFIX_PRECEDENCE, depth + 1)?;
            let negated = operator(Function::Negf, sign, vec![value]);
            return Some((self.since(start).with(negated), height + 1));
        }
        let name = self.name("a value")?;
        let (kind, height) = if let Some((number, ty)) = literal {
            (ExprKind::Number(number, ty), 1)
        } else if self.eat("(") {
            self.call(name, depth)?
        } else {
            (ExprKind::Access(self.access(name)?), 1)
        };
        Some((self.since(start).with(kind), height))
    }

    /// What follows `name(`.
    fn call(&mut self, name: Name, depth: usize) -> Option<(ExprKind, usize)> {
        if name.value == "index" {
            let counter = self.name("a loop")?;
            return self.expect(")").map(|()| (ExprKind::Index(counter), 1));
        }
        let (mut arguments, mut height) = (Vec::new(), 0);
        while !self.eat(")") {
            let (argument, argument_height) = self.expression(0, depth + 1)?;
            arguments.push(argument);
            height = argument_height.max(height);
            if !self.eat(",") && !self.rest().starts_with(')') {
                self.expected("`,` or `)`");
                return None;
            }
        }
        let call = Call { name, namespace: Namespace::Any, kind: None, arguments };
        Some((ExprKind::Call(call), height + 1))
    }
}
