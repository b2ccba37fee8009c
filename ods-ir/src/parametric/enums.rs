//! Enums and bit enums: integers that are written as keywords.

use super::ParametricDef;
use crate::{Attr, AttrRule, Context, Parser, Printer, Result, TokenKind, Type};

/// The keywords of an enum.
pub struct EnumDef {
    /// Each keyword with its value.
    pub cases: &'static [(&'static str, u64)],
    /// The type of the integer attribute that holds a value: `i32` or `i64`.
    pub storage: Type,
    /// For a bit enum, what is written between its keywords: `,` or `|`, with any spaces.
    pub separator: Option<&'static str>,
}

/// A Rust type that `#[enum_def]` declared.
pub trait Enum: Copy {
    /// Its keywords.
    const DEF: &'static EnumDef;

    /// The integer that stands for this value.
    fn bits(self) -> u64;

    /// The value that an integer stands for.
    fn from_bits(bits: u64) -> Option<Self>;

    /// The value that a keyword stands for.
    fn from_keyword(keyword: &str) -> Option<Self> {
        Self::from_bits(Self::DEF.case(keyword)?)
    }
}

impl EnumDef {
    fn case(&self, keyword: &str) -> Option<u64> {
        self.cases.iter().find(|case| case.0 == keyword).map(|case| case.1)
    }

    fn keyword(&self, bits: u64) -> Option<&'static str> {
        self.cases.iter().find(|case| case.1 == bits).map(|case| case.0)
    }

    /// Whether the integer is a case or, in a bit enum, a union of cases.
    pub fn is_valid(&self, bits: u64) -> bool {
        let within = self.cases.iter().map(|case| case.1).filter(|case| case & !bits == 0);
        self.keyword(bits).is_some()
            || self.separator.is_some() && within.reduce(|union, case| union | case) == Some(bits)
    }

    /// Gives the text of a valid value to `write`, piece by piece. A case that stands for several
    /// bits is preferred to its parts.
    pub fn spell(&self, bits: u64, write: &mut dyn FnMut(&str)) {
        if let Some(keyword) = self.keyword(bits) {
            return write(keyword);
        }
        let groups = self.cases.iter().rev().filter(|case| case.1.count_ones() > 1);
        let singles = self.cases.iter().filter(|case| case.1.is_power_of_two());
        let mut left = bits;
        for &(keyword, case) in groups.chain(singles) {
            if case & !left == 0 {
                write(if left == bits { "" } else { self.separator.unwrap_or_default() });
                write(keyword);
                left &= !case;
            }
        }
    }

    /// The integer attribute for a value.
    pub fn integer(&self, ctx: &Context, bits: u64) -> Attr {
        ctx.integer_attr(self.storage, bits.cast_signed())
    }

    /// The attribute of `wrapper`, whose one parameter is this enum, for a valid value.
    pub fn wrap(&self, ctx: &Context, wrapper: &'static ParametricDef, bits: u64) -> Attr {
        let wrapped = wrapper.make_attr(ctx, &[Some(self.integer(ctx, bits))]);
        wrapped.expect("an enum's Rust type holds only valid values")
    }

    /// The value of an integer attribute, or of a dialect attribute that wraps one.
    pub fn bits_of(&self, ctx: &Context, attr: Attr) -> Option<u64> {
        let integer = attr.instance(ctx).map_or(Some(attr), |wrapper| wrapper.params()[0])?;
        let mask = if self.storage == Type::I32 { u32::MAX.into() } else { u64::MAX };
        Some(integer.as_i64(ctx)?.cast_unsigned() & mask)
    }

    fn accepts(&self, ctx: &Context, attr: Attr) -> bool {
        attr.ty(ctx) == Some(self.storage)
            && self.bits_of(ctx, attr).is_some_and(|bits| self.is_valid(bits))
    }

    fn choices(&self) -> String {
        let keywords: Vec<_> = self.cases.iter().map(|case| case.0).collect();
        let how_many = if self.separator.is_some() { "any" } else { "one" };
        format!("{how_many} of {}", keywords.join(", "))
    }

    fn describe(&self) -> String {
        let width = if self.storage == Type::I32 { 32 } else { 64 };
        format!("an i{width} that stands for {}", self.choices())
    }

    fn at_keyword(&self, parser: &Parser<'_>) -> bool {
        parser.at(TokenKind::BareId) && self.case(parser.text(parser.peek())).is_some()
    }

    fn parse_keywords(&self, parser: &mut Parser<'_>) -> Result<Attr> {
        let mut bits = 0;
        loop {
            let Some(case) = self.case(parser.text(parser.peek())) else {
                return Err(parser.error(format!("expected {}", self.choices())));
            };
            bits |= case;
            parser.bump();
            if self.separator.map(str::trim) != Some(parser.text(parser.peek())) {
                return Ok(self.integer(parser.ctx(), bits));
            }
            parser.bump();
        }
    }

    fn print_keywords(&self, printer: &mut Printer<'_>, attr: Attr) {
        let bits = self.bits_of(printer.ctx(), attr).unwrap_or_default();
        self.spell(bits, &mut |text| printer.str(text));
    }

    /// Among an op's other syntax a separator would be ambiguous, so a union goes in a string.
    fn parse_word(&self, parser: &mut Parser<'_>) -> Result<Attr> {
        let start = parser.peek().start;
        let text = match parser.peek().kind {
            TokenKind::String => parser.string()?,
            _ => {
                let token = parser.bump();
                parser.text(token).into()
            }
        };
        let bits = match self.separator {
            Some(separator) => text
                .split(separator.trim())
                .try_fold(0, |union, keyword| Some(union | self.case(keyword.trim())?)),
            None => self.case(&text),
        };
        let bits =
            bits.ok_or_else(|| parser.error_at(start, format!("expected {}", self.choices())))?;
        Ok(self.integer(parser.ctx(), bits))
    }

    fn print_word(&self, printer: &mut Printer<'_>, attr: Attr) {
        let keyword = self.bits_of(printer.ctx(), attr).and_then(|bits| self.keyword(bits));
        let quote = if keyword.is_some() { "" } else { "\"" };
        printer.str(quote);
        self.print_keywords(printer, attr);
        printer.str(quote);
    }
}

impl AttrRule {
    /// The rule for an integer attribute that holds an `E`, which a format writes as one word.
    pub const fn of_enum<E: Enum>() -> Self {
        Self {
            parse: |parser| E::DEF.parse_word(parser),
            print: |printer, attr| E::DEF.print_word(printer, attr),
            at: |parser| E::DEF.at_keyword(parser) || parser.at(TokenKind::String),
            ..Self::of_wrapped_enum::<E>()
        }
    }

    /// The rule for the parameter of the dialect attribute that holds an `E`.
    pub const fn of_wrapped_enum<E: Enum>() -> Self {
        Self {
            accepts: |ctx, attr| E::DEF.accepts(ctx, attr),
            describe: || E::DEF.describe(),
            parse: |parser| E::DEF.parse_keywords(parser),
            print: |printer, attr| E::DEF.print_keywords(printer, attr),
            at: |parser| E::DEF.at_keyword(parser),
        }
    }
}
