//! Pieces of text that several of the dialect's ops have.

use ods_ir::{
    Argument, OpParser, OpPrinter, OperandName, OperandNames, Region, RegionStyle, Result,
    TokenKind, Type, TypeList, Value, counted, ensure,
};

/// Block arguments with the operands that they start as: `(%a = %x, %b = %y)`.
#[derive(Default)]
pub(super) struct Assignments {
    names: OperandNames,
    pub(super) operands: OperandNames,
}

impl Assignments {
    pub(super) fn parse(p: &mut OpParser<'_>) -> Result<Self> {
        let mut list = Self::default();
        p.parenthesized(|p| {
            list.names.push(p.argument_name()?);
            p.expect(TokenKind::Equal)?;
            p.operand().map(|operand| list.operands.push(operand))
        })?;
        Ok(list)
    }

    /// Reads `keyword(assignments) -> (types)`, if the keyword is next.
    pub(super) fn parse_carried(p: &mut OpParser<'_>, keyword: &str) -> Result<(Self, TypeList)> {
        if !p.eat_keyword(keyword) {
            return Ok(Default::default());
        }
        Ok((Self::parse(p)?, parse_arrow_types(p)?))
    }

    /// The block arguments, once their types have been read.
    pub(super) fn arguments(&self, types: &[Type]) -> Result<Vec<Argument>> {
        let (count, given) = (self.names.len(), types.len());
        ensure!(
            count == given,
            "carries {}, but has {} for them",
            counted(count, "value"),
            counted(given, "type")
        );
        Ok(self.names.iter().zip(types).map(|(&name, &ty)| argument(name, ty)).collect())
    }
}

pub(super) fn argument(name: OperandName, ty: Type) -> Argument {
    Argument { name, ty, location: None }
}

/// Writes `prefix(%a = %x, %b = %y)`, unless there are no operands.
pub(super) fn print_assignments(
    p: &mut OpPrinter<'_>,
    prefix: &str,
    arguments: &[Value],
    operands: &[Value],
) {
    if !operands.is_empty() {
        p.str(prefix);
        p.str("(");
        p.list(arguments.iter().zip(operands), |p, (&argument, &operand)| {
            p.value(argument);
            p.str(" = ");
            p.value(operand);
        });
        p.str(")");
    }
}

/// Reads `(%i, %j)`, the induction variables of a loop over several dimensions.
pub(super) fn parse_indices(p: &mut OpParser<'_>) -> Result<Vec<Argument>> {
    let mut indices = Vec::new();
    p.parenthesized(|p| p.argument_name().map(|name| indices.push(argument(name, Type::INDEX))))?;
    Ok(indices)
}

pub(super) fn index_types(count: usize) -> TypeList {
    TypeList::from_elem(Type::INDEX, count)
}

/// Writes `prefix(%a, %b)`.
pub(super) fn print_values(p: &mut OpPrinter<'_>, prefix: &str, values: &[Value]) {
    p.str(prefix);
    p.str("(");
    p.values(values);
    p.str(")");
}

/// Reads `-> type` or `-> (types)`, if an arrow is next.
pub(super) fn parse_arrow_types(p: &mut OpParser<'_>) -> Result<TypeList> {
    if p.eat(TokenKind::Arrow) { p.result_types() } else { Ok(TypeList::new()) }
}

/// Writes ` -> type` or ` -> (types)`, unless there are no results.
pub(super) fn print_arrow_types(p: &mut OpPrinter<'_>, results: &[Value]) {
    if !results.is_empty() {
        let types = p.ctx().types_of(results);
        p.str(" -> ");
        p.result_types(&types);
    }
}

/// Writes ` -> (types)`, unless there are no results.
pub(super) fn print_arrow_list(p: &mut OpPrinter<'_>, results: &[Value]) {
    if !results.is_empty() {
        p.str(" -> (");
        p.value_types(results);
        p.str(")");
    }
}

/// Writes a space and a region whose arguments, if it has any, have been shown before it.
pub(super) fn print_body(p: &mut OpPrinter<'_>, region: Region, shows_terminator: bool) {
    p.str(" ");
    p.region(region, RegionStyle { hide_arguments: true, hide_terminators: !shows_terminator });
}
