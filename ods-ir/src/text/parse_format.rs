//! Reading an op by its assembly format.

use super::{OpParser, ParsedOp};
use crate::{
    Anchor, Arity, Attr, Clause, Element, OpDef, Presence, Result, Slot, TokenKind, Type,
    TypeGroup, ValueDef,
};

impl TypeGroup {
    /// The declaration of the group, if it is just one.
    pub(super) fn declared(self, def: &'static OpDef) -> Option<&'static ValueDef> {
        match self {
            Self::Operand(group) => Some(&def.operands[group]),
            Self::Result(group) => Some(&def.results[group]),
            Self::Operands | Self::Results => None,
        }
    }

    #[inline]
    fn add(self, op: &mut ParsedOp, types: &[Type]) {
        match self {
            Self::Operand(group) => op.add_operand_types(group, types),
            Self::Result(group) => op.add_result_types(group, types),
            Self::Operands => op.add_operand_types(ParsedOp::ALL, types),
            Self::Results => op.add_result_types(ParsedOp::ALL, types),
        }
    }
}

/// The elements from the first one that is read.
fn without_leading_space(elements: &[Element]) -> &[Element] {
    let is_space = |element: &&Element| matches!(element, Element::Space | Element::Newline);
    &elements[elements.iter().take_while(is_space).count()..]
}

impl OpParser<'_> {
    #[inline]
    pub(super) fn elements(&mut self, elements: &[Element], op: &mut ParsedOp) -> Result {
        self.anchored_elements(elements, &[], op)
    }

    /// An attribute among `anchors` cannot be left out: the group is there to give it.
    /// Regions nest through this frame, so it holds only the elements that can lead to one.
    fn anchored_elements(
        &mut self,
        elements: &[Element],
        anchors: &[Anchor],
        op: &mut ParsedOp,
    ) -> Result {
        for element in elements {
            match *element {
                Element::Space | Element::Newline => Ok(()),
                Element::Region(group) => self.regions(op, group, op.def().regions[group].arity),
                Element::Regions => self.regions(op, ParsedOp::ALL, Arity::Variadic),
                Element::Optional { anchors, inverted, then, otherwise } => {
                    self.optional([then, otherwise], (anchors, inverted), op)
                }
                Element::OiList(clauses) => self.clauses(clauses, op),
                Element::Custom { parse, .. } => parse(self, op),
                _ => self.flat_element(element, anchors, op),
            }?;
        }
        Ok(())
    }

    #[inline]
    fn flat_element(&mut self, element: &Element, anchors: &[Anchor], op: &mut ParsedOp) -> Result {
        let def = op.def();
        match *element {
            Element::Literal(text) => self.literal(text),
            Element::Operand(group) => self.operand_group(op, group, def.operands[group].arity),
            Element::Operands => self.operand_group(op, ParsedOp::ALL, Arity::Variadic),
            Element::Attr(slot) | Element::QualifiedAttr(slot) => {
                let declared = &def.attrs[slot];
                let is_anchor =
                    |anchor: &Anchor| matches!(anchor, Anchor::Slot(Slot::Attr(at)) if *at == slot);
                let is_needed = matches!(declared.presence, Presence::Required)
                    || anchors.iter().any(is_anchor);
                if !is_needed && !self.starts(element, op) {
                    return Ok(());
                }
                let is_short = matches!(element, Element::Attr(_));
                op.set_attr(
                    slot,
                    if is_short { (declared.rule.parse)(self)? } else { self.attr()? },
                )
            }
            Element::Flag(slot) => op.set_attr(slot, Attr::UNIT),
            Element::Successor(group) => {
                self.successor_group(op, group, def.successors[group].arity)
            }
            Element::Successors => self.successor_group(op, ParsedOp::ALL, Arity::Variadic),
            Element::Types(group) => self.type_group(op, group, true),
            Element::QualifiedTypes(group) => self.type_group(op, group, false),
            Element::FunctionalType(inputs, results) => {
                self.function_type_into(op, inputs, results)
            }
            Element::AttrDict => self.attr_dict(op),
            Element::AttrDictWithKeyword => self.attr_dict_with_keyword(op),
            Element::PropDict => self.prop_dict(op),
            _ => Ok(()),
        }
    }

    #[inline]
    fn at_literal(&self, text: &str) -> bool {
        // Literals are a byte or a few, for which a call to compare memory costs more than a loop.
        let token = self.peek();
        token.end - token.start == text.len()
            && text.bytes().zip(&self.source.as_bytes()[token.start..]).all(|(a, &b)| a == b)
    }

    #[inline]
    fn literal(&mut self, text: &str) -> Result {
        if !self.at_literal(text) {
            return Err(self.expected(&format!("'{text}'")));
        }
        self.bump();
        Ok(())
    }

    /// Whether the text goes on with this element.
    fn starts(&self, element: &Element, op: &ParsedOp) -> bool {
        match *element {
            Element::Literal(text) => self.at_literal(text),
            Element::Operand(_) | Element::Operands => self.at_operand(),
            Element::Attr(slot) => (op.def().attrs[slot].rule.at)(self),
            Element::QualifiedAttr(_) => self.at_attr(),
            Element::Region(_) | Element::Regions | Element::AttrDict => self.at_region(),
            Element::Successor(_) | Element::Successors => self.at(TokenKind::CaretId),
            Element::Types(group) => {
                let has_short_form =
                    group.declared(op.def()).is_some_and(|values| values.rule.short.is_some());
                self.at_type() || has_short_form && self.at(TokenKind::Less)
            }
            Element::QualifiedTypes(_) => self.at_type(),
            Element::FunctionalType(..) => self.at(TokenKind::LParen),
            _ => false,
        }
    }

    fn optional(
        &mut self,
        [then, otherwise]: [&[Element]; 2],
        (anchors, inverted): (&[Anchor], bool),
        op: &mut ParsedOp,
    ) -> Result {
        let taken = match without_leading_space(then) {
            [Element::Custom { parse, .. }, rest @ ..] => {
                let before = self.peek().start;
                parse(self, op)?;
                (self.peek().start != before).then_some(rest)
            }
            then @ [first, ..] if self.starts(first, op) => Some(then),
            _ => None,
        };
        // Results whose types are left out are absent, and not to be inferred.
        for element in if taken.is_some() { otherwise } else { then } {
            if let Element::Types(results @ TypeGroup::Result(_)) = element {
                results.add(op, &[]);
            }
        }
        let anchors = if taken.is_some() == inverted { &[] } else { anchors };
        self.anchored_elements(taken.unwrap_or(otherwise), anchors, op)
    }

    fn clauses(&mut self, clauses: &[Clause], op: &mut ParsedOp) -> Result {
        let mut seen = smallvec::SmallVec::<[usize; 8]>::new();
        let starts = |parser: &Self, clause: &Clause, op: &ParsedOp| {
            without_leading_space(clause.elements)
                .first()
                .is_some_and(|first| parser.starts(first, op))
        };
        while let Some(found) = clauses.iter().position(|clause| starts(self, clause, op)) {
            if seen.contains(&found) {
                return Err(
                    self.error(format!("the '{}' clause is given twice", self.text(self.peek())))
                );
            }
            seen.push(found);
            self.elements(clauses[found].elements, op)?;
        }
        Ok(())
    }

    /// Reads as many items as the arity allows, with commas between them.
    #[inline]
    fn repeat(
        &mut self,
        arity: Arity,
        is_next: bool,
        mut item: impl FnMut(&mut Self) -> Result,
    ) -> Result {
        let mut more = is_next || arity == Arity::Single;
        while more {
            item(self)?;
            more = arity == Arity::Variadic && self.eat(TokenKind::Comma);
        }
        Ok(())
    }

    #[inline]
    fn operand_group(&mut self, op: &mut ParsedOp, group: usize, arity: Arity) -> Result {
        self.repeat(arity, self.at_operand(), |p| {
            p.operand().map(|name| op.add_operands(group, &[name]))
        })
    }

    fn regions(&mut self, op: &mut ParsedOp, group: usize, arity: Arity) -> Result {
        self.repeat(arity, self.at_region(), |p| {
            p.region(&[]).map(|region| op.add_region(group, region))
        })
    }

    fn successor_group(&mut self, op: &mut ParsedOp, group: usize, arity: Arity) -> Result {
        let is_next = self.at(TokenKind::CaretId);
        self.repeat(arity, is_next, |p| p.successor().map(|block| op.add_successor(group, block)))
    }

    #[inline]
    fn type_group(&mut self, op: &mut ParsedOp, group: TypeGroup, may_be_short: bool) -> Result {
        let declared = group.declared(op.def());
        let short = declared.and_then(|values| values.rule.short).filter(|_| may_be_short);
        let arity = declared.map_or(Arity::Variadic, |values| values.arity);
        let element =
            if may_be_short { Element::Types(group) } else { Element::QualifiedTypes(group) };
        let is_next = arity != Arity::Single && self.starts(&element, op);
        group.add(op, &[]);
        self.repeat(arity, is_next, |p| {
            let ty = match short {
                Some(form) => (form.parse)(p)?,
                None => p.ty()?,
            };
            group.add(op, &[ty]);
            Ok(())
        })
    }

    pub(super) fn function_type_into(
        &mut self,
        op: &mut ParsedOp,
        inputs: TypeGroup,
        results: TypeGroup,
    ) -> Result {
        let function =
            self.function_type()?.as_function(self.ctx()).expect("it is a function type");
        inputs.add(op, &function.inputs);
        results.add(op, &function.results);
        Ok(())
    }

    /// Reads a type that must be a function type.
    pub fn function_type(&mut self) -> Result<Type> {
        let at = self.peek().start;
        let ty = Some(self.ty()?).filter(|ty| ty.as_function(self.ctx()).is_some());
        ty.ok_or_else(|| self.error_at(at, "expected a function type, such as (i32) -> i32"))
    }
}
