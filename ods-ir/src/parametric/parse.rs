//! Reads dialect types and attributes by their formats.

use smallvec::{SmallVec, smallvec};

use super::{ParamElement, ParametricDef, Params};
use crate::{Context, Parser, Presence, Result, TokenKind, ensure};

pub(crate) type Make<T> = fn(&'static ParametricDef, &Context, &Params) -> Result<T>;

impl ParametricDef {
    /// Reads what follows the name, and makes the type or attribute.
    pub(crate) fn parse<T>(&'static self, parser: &mut Parser<'_>, make: Make<T>) -> Result<T> {
        let start = parser.peek().start;
        let mut params: SmallVec<[_; 4]> = smallvec![None; self.params.len()];
        parser.nested(|parser| {
            Reader { def: self, parser, params: &mut params }.elements(self.format)
        })?;
        make(self, parser.ctx(), &params).map_err(|error| parser.locate(start, error))
    }

    /// Checks what comes after `dialect.name`: a `<` or not, and whether that touches the name.
    pub(crate) fn check_dotted(
        &'static self,
        at_bracket: bool,
        touches: bool,
    ) -> Result<&'static Self> {
        let (sigil, dialect, mnemonic) = (self.sigil().as_str(), self.dialect.name, self.mnemonic);
        ensure!(self.is_bracketed(), "'{self}' is written '{sigil}{dialect}<{mnemonic} ...>'");
        if self.format.is_empty() {
            ensure!(!touches, "'{self}' has no parameters");
        } else {
            ensure!(touches || !at_bracket, "expected '<' right after '{self}', with no space");
        }
        Ok(self)
    }

    /// Whether the format's first element is at the parser's next token.
    pub(super) fn at_start(&self, parser: &Parser<'_>) -> bool {
        self.at(parser, self.format)
    }

    fn at(&self, parser: &Parser<'_>, elements: &[ParamElement]) -> bool {
        let at_param = |&slot: &usize| (self.params[slot].rule.at)(parser);
        match elements {
            [] | [ParamElement::Custom { .. }, ..] => false,
            [ParamElement::Space, rest @ ..] => self.at(parser, rest),
            [ParamElement::Literal(text), ..] => parser.text(parser.peek()) == *text,
            [ParamElement::Param(slot), ..] => at_param(slot),
            [ParamElement::Qualified(_), ..] => parser.at_attr(),
            [ParamElement::List(slots), ..] => slots.iter().any(at_param),
            [ParamElement::Struct(slots), ..] => self.named(parser, slots).is_some(),
            [ParamElement::Optional { then, otherwise, .. }, rest @ ..] => {
                self.at(parser, then)
                    || self.at(parser, if otherwise.is_empty() { rest } else { otherwise })
            }
        }
    }

    /// The parameter that the next token names.
    fn named(&self, parser: &Parser<'_>, slots: &[usize]) -> Option<usize> {
        slots.iter().copied().find(|&slot| parser.at_keyword(self.params[slot].name))
    }
}

struct Reader<'r, 'a> {
    def: &'static ParametricDef,
    parser: &'r mut Parser<'a>,
    params: &'r mut Params,
}

impl Reader<'_, '_> {
    fn elements(&mut self, elements: &[ParamElement]) -> Result {
        elements.iter().try_for_each(|element| self.element(element))
    }

    fn element(&mut self, element: &ParamElement) -> Result {
        match *element {
            ParamElement::Space => Ok(()),
            ParamElement::Literal(text) => self.literal(text),
            ParamElement::Param(slot) if self.is_absent(slot) => Ok(()),
            ParamElement::Param(slot) => self.param(slot),
            ParamElement::Qualified(slot) => {
                if self.is_required(slot) || self.parser.at_attr() {
                    self.params[slot] = Some(self.parser.attr()?);
                }
                Ok(())
            }
            ParamElement::List(slots) => self.list(slots),
            ParamElement::Struct(slots) => self.named_list(slots),
            ParamElement::Optional { anchors, then, otherwise, .. } => {
                self.optional(anchors, then, otherwise)
            }
            ParamElement::Custom { parse, .. } => parse(self.parser, self.params),
        }
    }

    fn literal(&mut self, text: &str) -> Result {
        if self.parser.text(self.parser.peek()) != text {
            return Err(self.parser.expected(&format!("'{text}' in '{}'", self.def)));
        }
        self.parser.bump();
        Ok(())
    }

    fn is_required(&self, slot: usize) -> bool {
        matches!(self.def.params[slot].presence, Presence::Required)
    }

    fn is_absent(&self, slot: usize) -> bool {
        !self.is_required(slot) && !(self.def.params[slot].rule.at)(self.parser)
    }

    fn param(&mut self, slot: usize) -> Result {
        self.params[slot] = Some((self.def.params[slot].rule.parse)(self.parser)?);
        Ok(())
    }

    fn optional(
        &mut self,
        anchors: &[usize],
        then: &[ParamElement],
        otherwise: &[ParamElement],
    ) -> Result {
        let first = then.iter().position(|element| !matches!(element, ParamElement::Space));
        let then = &then[first.unwrap_or(0)..];
        let [custom @ ParamElement::Custom { .. }, rest @ ..] = then else {
            return self
                .branch(anchors, if self.def.at(self.parser, then) { then } else { otherwise });
        };
        let start = self.parser.peek().start;
        self.element(custom)?;
        self.branch(anchors, if self.parser.peek().start == start { otherwise } else { rest })
    }

    /// In the branch that it decides, an anchor cannot be left out.
    fn branch(&mut self, anchors: &[usize], elements: &[ParamElement]) -> Result {
        elements.iter().try_for_each(|element| match *element {
            ParamElement::Param(slot) if anchors == [slot] => self.param(slot),
            _ => self.element(element),
        })
    }

    fn list(&mut self, slots: &[usize]) -> Result {
        let mut after_comma = false;
        for (index, &slot) in slots.iter().enumerate() {
            if self.is_absent(slot) {
                continue;
            }
            self.param(slot)?;
            let rest = &slots[index + 1..];
            after_comma = !rest.is_empty() && self.parser.eat(TokenKind::Comma);
            if !after_comma {
                let more = rest.iter().any(|&slot| self.is_required(slot));
                return if more { self.literal(",") } else { Ok(()) };
            }
        }
        if after_comma {
            return Err(self.parser.expected(&format!("a parameter of '{}'", self.def)));
        }
        Ok(())
    }

    fn named_list(&mut self, slots: &[usize]) -> Result {
        if !self.parser.at(TokenKind::BareId) && !slots.iter().any(|&slot| self.is_required(slot)) {
            return Ok(());
        }
        for read in 1..=slots.len() {
            let named = self.def.named(self.parser, slots);
            let Some(slot) = named.filter(|&slot| self.params[slot].is_none()) else {
                let left = slots.iter().filter(|&&slot| self.params[slot].is_none());
                let names: Vec<_> = left.map(|&slot| self.def.params[slot].name).collect();
                let (def, names) = (self.def, names.join(", "));
                return Err(self.parser.error(format!("expected a parameter of '{def}': {names}")));
            };
            self.parser.bump();
            self.literal("=")?;
            self.param(slot)?;
            if read == slots.len() || !self.parser.eat(TokenKind::Comma) {
                break;
            }
        }
        Ok(())
    }
}
