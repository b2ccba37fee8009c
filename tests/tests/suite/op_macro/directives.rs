//! A dialect whose ops use every construct of the assembly format.

use ods_ir::constraint::{
    AnyAttr, AnyType, DenseI64Array, FlatSymbolRef, I1, I64Attr, Index, StrAttr, TypeAttr,
    TypedAttr,
};
use ods_ir::{
    Attr, Context, Op, OpParser, OpPrinter, OperandName, OperandNames, Result, TokenKind, Type,
    TypeList, Value,
};
use ods_macros::{dialect, enum_def, op, type_def};

#[dialect(name = "d")]
pub struct Directives;

#[type_def(dialect = Directives)]
pub struct CellType {
    element: TypeAttr,
}

#[enum_def(dialect = Directives)]
pub enum Side {
    Left = 0,
    Right = 1,
}

#[op(dialect = Directives, name = "literals",
     format = "`word` `(` `<` `[` `{` `}` `]` `>` `)` `:` `,` `=` `->` `?` `+` `-` `*` `|` `...`
               `` `tight` ` ` `wide` `\n` `a.b` attr-dict")]
struct LiteralsOp;

#[op(dialect = Directives, name = "variables",
     format = "$one `[` $maybe `]` `(` $many `)` $number $text $symbol $any `,` $list attr-dict
               `:` type($one) `[` type($maybe) `]` `(` type($many) `)` `->` type($result)
               `[` type($optional_result) `]` `(` type($more) `)`")]
struct VariablesOp {
    one: Operand<AnyType>,
    maybe: Option<Operand<AnyType>>,
    many: Vec<Operand<AnyType>>,
    number: Attr<I64Attr>,
    text: Attr<StrAttr>,
    symbol: Attr<FlatSymbolRef>,
    list: Attr<DenseI64Array>,
    any: Attr<AnyAttr>,
    result: OpResult<AnyType>,
    optional_result: Option<OpResult<AnyType>>,
    more: Vec<OpResult<AnyType>>,
}

#[op(dialect = Directives, name = "dictionaries", format = "(`n` $spelled^)? prop-dict attr-dict")]
struct DictionariesOp {
    spelled: Option<Attr<I64Attr>>,
    #[op(default = 1)]
    defaulted: Attr<I64Attr>,
    #[op(default = |ctx| ctx.index_attr(2))]
    optional_default: Option<Attr<AnyAttr>>,
    #[op(discardable, name = "d.outside")]
    outside: Option<Attr<StrAttr>>,
    flag: Flag,
}

#[op(dialect = Directives, name = "lists", traits(NoTerminator),
     format = "`(` operands `)` attr-dict-with-keyword regions `:` functional-type(operands, results)")]
struct ListsOp {
    first: Vec<Operand<AnyType>>,
    second: Vec<Operand<AnyType>>,
    early: Vec<OpResult<AnyType>>,
    late: Option<OpResult<AnyType>>,
    body: Region,
    others: Vec<Region>,
}

#[op(dialect = Directives, name = "type_lists", traits(SameVariadicOperandSize),
     format = "`[` $left `]` `[` $right `]` attr-dict `:` `(` type(operands) `)` `(` type(results) `)`")]
struct TypeListsOp {
    left: Vec<Operand<AnyType>>,
    right: Vec<Operand<AnyType>>,
    results: Vec<OpResult<AnyType>>,
}

#[op(dialect = Directives, name = "qualified",
     format = "$short `,` $full $side qualified($other) attr-dict `:` type($short) `,` qualified(type($full))")]
struct QualifiedOp {
    short: Operand<CellType>,
    full: Operand<CellType>,
    side: Attr<Side>,
    other: Attr<Side>,
}

#[op(dialect = Directives, name = "groups", traits(NoTerminator),
     format = "($values^ `:` type($values))? (`flagged` $flag^)? (`by` $step^):(`plainly`)?
               (`on`):(`off` $off^)? ($text^ (`at` $index^)?)? (`->` type($results)^)?
               (`else` $body^)? attr-dict", verify)]
struct GroupsOp {
    values: Vec<Operand<AnyType>>,
    index: Option<Operand<Index>>,
    flag: Flag,
    off: Flag,
    #[op(default = 1)]
    step: Attr<I64Attr>,
    text: Option<Attr<StrAttr>>,
    results: Vec<OpResult<AnyType>>,
    body: Option<Region>,
}

impl GroupsOp {
    fn verify(self, ctx: &Context) -> Result {
        ods_ir::ensure!(
            self.index(ctx).is_none() || self.text(ctx).is_some(),
            "has an index but no text"
        );
        Ok(())
    }
}

#[op(dialect = Directives, name = "clauses",
     format = "oilist(`with` `(` $values `:` type($values) `)` | `at` $index | `size` `=` $size | `fast` $fast)
               attr-dict")]
struct ClausesOp {
    values: Vec<Operand<AnyType>>,
    index: Option<Operand<Index>>,
    size: Option<Attr<I64Attr>>,
    fast: Flag,
}

#[op(dialect = Directives, name = "inferred", format = "$lhs `,` $rhs `,` $constant `,` $index attr-dict `:` type($cell)",
     traits(TypesMatch(cell, lhs, element), AllTypesMatch(lhs, rhs), AllTypesMatch(constant, typed)))]
struct InferredOp {
    lhs: Operand<AnyType>,
    rhs: Operand<AnyType>,
    index: Operand<Index>,
    constant: Attr<TypedAttr>,
    cell: OpResult<CellType>,
    typed: OpResult<AnyType>,
    truth: OpResult<I1>,
}

fn element(ctx: &Context, cell: Type) -> Option<Type> {
    Some(cell.cast::<CellType>(ctx)?.element(ctx))
}

#[op(dialect = Directives, name = "hooked", format = "`(` $values `)` attr-dict `:` `(` type($values) `)`",
     infer = |ctx: &Context, op: Op| Ok(ctx.types_of(op.operands(ctx))))]
struct HookedOp {
    values: Vec<Operand<AnyType>>,
    results: Vec<OpResult<AnyType>>,
}

#[op(dialect = Directives, name = "custom",
     format = "$first `:` type($first) custom<Alike>($rest, type($rest), ref(type($first)), \"TokenKind::Plus\")
               (custom<Starred>($extra)^ `after`)? attr-dict")]
struct CustomOp {
    first: Operand<AnyType>,
    rest: Vec<Operand<AnyType>>,
    extra: Option<Operand<Index>>,
}

/// `+ %a + %b : f32`, with a type only where it differs from the first operand's.
fn parse_alike(
    p: &mut OpParser<'_>,
    usual: Type,
    mark: TokenKind,
) -> Result<(OperandNames, TypeList)> {
    let (mut names, mut types) = (OperandNames::new(), TypeList::new());
    while p.eat(mark) {
        names.push(p.operand()?);
        types.push(if p.eat(TokenKind::Colon) { p.ty()? } else { usual });
    }
    Ok((names, types))
}

fn print_alike(p: &mut OpPrinter<'_>, values: &[Value], types: &[Type], usual: Type, _: TokenKind) {
    for (&value, &ty) in values.iter().zip(types) {
        p.str(" + ");
        p.value(value);
        if ty != usual {
            p.str(" : ");
            p.ty(ty);
        }
    }
}

fn parse_starred(p: &mut OpParser<'_>) -> Result<Option<OperandName>> {
    p.eat(TokenKind::Star).then(|| p.operand()).transpose()
}

fn print_starred(p: &mut OpPrinter<'_>, value: Option<Value>) {
    p.str("*");
    p.values(value.as_slice());
}

#[op(dialect = Directives, name = "span", format = "$base custom<Offset>($end, ref($base)) attr-dict")]
struct SpanOp {
    base: Attr<I64Attr>,
    end: Attr<I64Attr>,
}

fn parse_offset(p: &mut OpParser<'_>, base: Attr) -> Result<Attr> {
    let end = p.integer()? + base.as_i64(p.ctx()).unwrap();
    Ok(p.ctx().integer_attr(Type::I64, end))
}

fn print_offset(p: &mut OpPrinter<'_>, end: i64, base: i64) {
    p.integer(end - base);
}

#[op(dialect = Directives, name = "branch", traits(Terminator),
     format = "$first (`or` $others^)? attr-dict ($values^ `:` type($values))?")]
struct BranchOp {
    first: Successor,
    others: Vec<Successor>,
    values: Vec<Operand<AnyType>>,
}

#[op(dialect = Directives, name = "branch_list", traits(Terminator), format = "successors attr-dict")]
struct BranchListOp {
    first: Successor,
    second: Option<Successor>,
}
