//! The text that structured ops share: `ins(...) outs(...)` and what stands around it.

use ods_ir::{Attr, Op, OpParser, OpPrinter, ParsedOp, Result, TokenKind, TypeList, Value, ensure};

use super::{INPUTS, OUTPUTS};

/// Reads `<{...}> {...} ins(%a : type) outs(%b : type)`, of which each part is optional.
pub fn parse_operands(p: &mut OpParser<'_>, op: &mut ParsedOp) -> Result {
    p.prop_dict(op)?;
    p.attr_dict(op)?;
    for (keyword, group) in [("ins", INPUTS), ("outs", OUTPUTS)] {
        if p.eat_keyword(keyword) {
            p.expect(TokenKind::LParen)?;
            op.add_operands(group, &p.operands()?);
            p.expect(TokenKind::Colon)?;
            op.add_operand_types(group, &p.types()?);
            p.expect(TokenKind::RParen)?;
        }
    }
    Ok(())
}

/// Writes ` ins(%a : type) outs(%b : type)`, without a group that is empty.
pub fn print_operands(p: &mut OpPrinter<'_>, op: Op) {
    for (keyword, group) in [(" ins(", INPUTS), (" outs(", OUTPUTS)] {
        let values: &[Value] = op.operand_group(p.ctx(), group);
        if !values.is_empty() {
            p.str(keyword);
            p.values(values);
            p.str(" : ");
            p.value_types(values);
            p.str(")");
        }
    }
}

/// Reads `-> types`, if that is next. This ends the op.
pub fn parse_results(p: &mut OpParser<'_>, op: &mut ParsedOp) -> Result {
    ensure!(!op.has_sizes_attr(), "takes no 'operandSegmentSizes', since ins and outs give them");
    let types = if p.eat(TokenKind::Arrow) { p.result_types()? } else { TypeList::new() };
    op.add_result_types(0, &types);
    Ok(())
}

/// Writes ` -> types`, if the op has results.
pub fn print_results(p: &mut OpPrinter<'_>, op: Op) {
    let types = p.ctx().types_of(op.results(p.ctx()));
    if !types.is_empty() {
        p.str(" -> ");
        p.result_types(&types);
    }
}

/// Reads all that follows the name of an op whose body is not written.
pub fn parse_named(p: &mut OpParser<'_>, op: &mut ParsedOp) -> Result {
    parse_operands(p, op)?;
    p.attr_dict(op)?;
    parse_results(p, op)
}

/// Writes what [`parse_named`] reads, without the `elided` attributes.
pub fn print_named(p: &mut OpPrinter<'_>, op: Op, elided: &[&str]) {
    p.attr_dict(op, elided);
    print_operands(p, op);
    print_results(p, op);
}

pub(crate) const INDEXING_MAPS: &str = "indexing_maps";

/// MLIR's cache of a named op's maps, which its generic form shows.
pub(crate) const MEMOIZED_MAPS: &str = "linalg.memoized_indexing_maps";

/// Reads `indexing_maps = [...]`, if that is next.
pub(crate) fn parse_maps(p: &mut OpParser<'_>) -> Result<Option<Attr>> {
    if !p.eat_keyword(INDEXING_MAPS) {
        return Ok(None);
    }
    p.expect(TokenKind::Equal)?;
    p.attr().map(Some)
}

pub(crate) fn print_maps(p: &mut OpPrinter<'_>, maps: Attr) {
    p.str(" indexing_maps = ");
    p.attr(maps);
}
