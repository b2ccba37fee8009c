//! Reads expressions, maps and sets from the start of a text, for any language that embeds them.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;

use crate::{AffineExpr, AffineMap, BinaryOp, Constraint, IntegerSet, MAX_DEPTH, TooComplex};

/// Why a text could not be read, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    /// The byte offset of the fault in the text that was passed.
    pub offset: usize,
    /// The cause.
    pub message: String,
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for ParseError {}

type Result<T> = std::result::Result<T, ParseError>;

/// Says what a name stands for, or gives the message of the error. It also gets the name's offset.
pub type Lookup<'a> = &'a mut dyn FnMut(&str, usize) -> std::result::Result<AffineExpr, String>;

impl AffineExpr {
    /// Reads the expression that `text` starts with, and returns it with the bytes that it took.
    ///
    /// ```
    /// # use ods_affine::AffineExpr;
    /// let (expr, length) = AffineExpr::parse_prefix("2 * w + 1, c]", &mut |name, _| match name {
    ///     "w" => Ok(AffineExpr::Dim(0)),
    ///     _ => Err(format!("no loop is named `{name}`")),
    /// })?;
    /// assert_eq!((expr.to_string().as_str(), length), ("d0 * 2 + 1", 9));
    /// # Ok::<(), ods_affine::ParseError>(())
    /// ```
    pub fn parse_prefix(text: &str, lookup: Lookup<'_>) -> Result<(Self, usize)> {
        let mut parser = Parser::new(text);
        Ok((parser.sum(lookup)?, parser.end))
    }
}

impl AffineMap {
    /// Reads the `(dims)[symbols] -> (results)` that `text` starts with, and returns it with the
    /// bytes that it took.
    pub fn parse_prefix(text: &str) -> Result<(Self, usize)> {
        let mut parser = Parser::new(text);
        let (dim_count, symbol_count, results) = parser.inputs_and_list("->", Parser::sum)?;
        Ok((Self::new(dim_count, symbol_count, results), parser.end))
    }
}

impl FromStr for AffineMap {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self> {
        let (map, end) = Self::parse_prefix(text)?;
        let after = Parser { end, ..Parser::new(text) };
        if after.rest().is_empty() { Ok(map) } else { Err(after.expected("the end of the map")) }
    }
}

impl IntegerSet {
    /// Reads the `(dims)[symbols] : (constraints)` that `text` starts with, and returns it with
    /// the bytes that it took.
    pub fn parse_prefix(text: &str) -> Result<(Self, usize)> {
        let mut parser = Parser::new(text);
        let (dim_count, symbol_count, list) = parser.inputs_and_list(":", Parser::constraint)?;
        Ok((Self::new(dim_count, symbol_count, list), parser.end))
    }
}

struct Parser<'a> {
    text: &'a str,
    /// The end of the last token that was taken.
    end: usize,
    nesting: usize,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, end: 0, nesting: 0 }
    }

    /// The text from the next token on.
    fn rest(&self) -> &'a str {
        let mut rest = self.text[self.end..].trim_ascii_start();
        while rest.starts_with("//") {
            rest = rest.trim_start_matches(|c| c != '\n' && c != '\r').trim_ascii_start();
        }
        rest
    }

    fn offset(&self) -> usize {
        self.text.len() - self.rest().len()
    }

    fn eat(&mut self, token: &str) -> bool {
        let rest = self.rest();
        let found = rest.starts_with(token);
        if found {
            self.end = self.text.len() - rest.len() + token.len();
        }
        found
    }

    fn expect(&mut self, token: &str) -> Result<()> {
        if self.eat(token) { Ok(()) } else { Err(self.expected(&format!("'{token}'"))) }
    }

    fn expected(&self, what: &str) -> ParseError {
        error(self.offset(), format!("expected {what}"))
    }

    fn peek_name(&self) -> Option<&'a str> {
        let rest = self.rest();
        rest.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
            .then(|| prefix(rest, |c| c.is_ascii_alphanumeric() || matches!(c, '_' | '$' | '.')))
    }

    /// Items separated by commas, up to and with `close`.
    fn list(&mut self, close: &str, mut item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        if self.eat(close) {
            return Ok(());
        }
        loop {
            item(self)?;
            if self.eat(close) {
                return Ok(());
            } else if !self.eat(",") {
                return Err(self.expected(&format!("',' or '{close}'")));
            }
        }
    }

    /// Adds a list of new names to `names` and returns how many there were.
    fn declare(
        &mut self,
        close: &str,
        names: &mut HashMap<&'a str, AffineExpr>,
        leaf: fn(usize) -> AffineExpr,
    ) -> Result<usize> {
        let before = names.len();
        self.list(close, |parser| {
            let name = parser.peek_name().ok_or_else(|| parser.expected("a name"))?;
            if names.insert(name, leaf(names.len() - before)).is_some() {
                return Err(error(parser.offset(), format!("'{name}' is declared twice")));
            }
            parser.expect(name)
        })?;
        Ok(names.len() - before)
    }

    /// `(dims)[symbols] separator (items)`: the two counts and the items.
    fn inputs_and_list<T>(
        &mut self,
        separator: &str,
        item: fn(&mut Self, Lookup<'_>) -> Result<T>,
    ) -> Result<(usize, usize, Vec<T>)> {
        let mut names = HashMap::new();
        self.expect("(")?;
        let dim_count = self.declare(")", &mut names, AffineExpr::Dim)?;
        let symbol_count =
            if self.eat("[") { self.declare("]", &mut names, AffineExpr::Symbol)? } else { 0 };
        self.expect(separator)?;
        self.expect("(")?;
        let mut lookup = |name: &str, _| {
            let known = names.get(name).cloned();
            known.ok_or_else(|| format!("'{name}' is not a declared dimension or symbol"))
        };
        let mut items = Vec::new();
        self.list(")", |parser| item(parser, &mut lookup).map(|item| items.push(item)))?;
        Ok((dim_count, symbol_count, items))
    }

    fn constraint(&mut self, lookup: Lookup<'_>) -> Result<Constraint> {
        let lhs = self.sum(lookup)?;
        let at = self.offset();
        let relation = [">", "<", "="].into_iter().find(|relation| self.eat(relation));
        let Some(relation) = relation.filter(|_| self.eat("=")) else {
            return Err(error(at, "expected '>=', '<=' or '=='"));
        };
        let rhs = self.sum(lookup)?;
        let expr = located(at, if relation == "<" { rhs - lhs } else { lhs - rhs })?;
        Ok(Constraint { expr, is_equality: relation == "=" })
    }

    fn sum(&mut self, lookup: Lookup<'_>) -> Result<AffineExpr> {
        let mut total = self.product(lookup)?;
        loop {
            let at = self.offset();
            let subtracts = !self.rest().starts_with("->") && self.eat("-");
            if !subtracts && !self.eat("+") {
                return Ok(total);
            }
            let term = self.product(lookup)?;
            total = located(at, if subtracts { total - term } else { total + term })?;
        }
    }

    fn product(&mut self, lookup: Lookup<'_>) -> Result<AffineExpr> {
        let mut lhs = self.operand(lookup)?;
        loop {
            let at = self.offset();
            let token = self.peek_name().unwrap_or("*");
            let operators = [BinaryOp::Mul, BinaryOp::Mod, BinaryOp::FloorDiv, BinaryOp::CeilDiv];
            let op = operators.into_iter().find(|op| op.spelling() == token && self.eat(token));
            let Some(op) = op else { return Ok(lhs) };
            lhs = affine_product(at, op, &lhs, &self.operand(lookup)?)?;
        }
    }

    fn operand(&mut self, lookup: Lookup<'_>) -> Result<AffineExpr> {
        let at = self.offset();
        // Signs do not count as nesting, or the text of a deep expression could be too deep.
        let signs = (0..=MAX_DEPTH).take_while(|_| self.eat("-")).count();
        let opens = self.eat("(");
        self.nesting += usize::from(opens);
        if self.nesting.max(signs) > MAX_DEPTH {
            return located(at, Err(TooComplex));
        }
        let inner = if opens { self.sum(lookup) } else { self.leaf(lookup) }?;
        if opens {
            self.nesting -= 1;
            self.expect(")")?;
        }
        located(at, (0..signs).try_fold(inner, |inner, _| -inner))
    }

    fn leaf(&mut self, lookup: Lookup<'_>) -> Result<AffineExpr> {
        let at = self.offset();
        if let Some(name) = self.peek_name() {
            self.expect(name)?;
            return lookup(name, at).map_err(|message| error(at, message));
        }
        let radix = if self.eat("0x") { 16 } else { 10 };
        let start = self.end.max(at);
        let digits = prefix(&self.text[start..], |c| c.is_digit(radix));
        if digits.is_empty() {
            return Err(error(at, "expected a name, a number or '(' in an affine expression"));
        }
        self.end = start + digits.len();
        let value = i64::from_str_radix(digits, radix);
        value.map(AffineExpr::Constant).map_err(|_| error(at, "number does not fit in 64 bits"))
    }
}

fn affine_product(
    at: usize,
    op: BinaryOp,
    lhs: &AffineExpr,
    rhs: &AffineExpr,
) -> Result<AffineExpr> {
    if rhs.has_dims() && op != BinaryOp::Mul {
        let op = op.spelling();
        return Err(error(at, format!("not affine: the right side of '{op}' uses a dimension")));
    } else if rhs.has_dims() && lhs.has_dims() {
        return Err(error(at, "not affine: both sides of '*' use a dimension"));
    }
    located(at, AffineExpr::binary(op, lhs, rhs))
}

fn prefix(text: &str, belongs: impl Fn(char) -> bool) -> &str {
    &text[..text.len() - text.trim_start_matches(belongs).len()]
}

fn error(offset: usize, message: impl Into<String>) -> ParseError {
    ParseError { offset, message: message.into() }
}

fn located(offset: usize, built: crate::Result<AffineExpr>) -> Result<AffineExpr> {
    built.map_err(|cause| error(offset, cause.to_string()))
}
