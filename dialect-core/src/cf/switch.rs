//! The branch with many destinations.

use ods_ir::constraint::{AnyAttr, AnyInteger, AnyType, DenseI32Array};
use ods_ir::{
    Attr, Block, Builder, Context, Dim, OpParser, OpPrinter, OperandNames, Result, TokenKind, Type,
    TypeList, Value, attr_constraint, bail, counted, ensure,
};
use ods_macros::op;

use super::{Cf, Target, settle, verify_target};

attr_constraint!(CaseValues: AnyAttr = "dense integers", |ctx, attr| {
    attr.as_dense(ctx).is_some_and(|dense| dense.ty().element_type(ctx).is_integer(ctx))
});

/// Goes to the block of the first case that equals an integer, or else to a default block.
#[op(dialect = Cf, name = "switch", traits(Pure, Terminator), syntax, verify, canonicalize)]
pub struct SwitchOp {
    /// What decides.
    flag: Operand<AnyInteger>,
    /// The block for when no case equals it.
    default_dest: Successor,
    /// The values for that block's arguments.
    default_operands: Vec<Operand<AnyType>>,
    /// The block of each case.
    case_dests: Vec<Successor>,
    /// The values for those blocks' arguments, one block's after another's.
    case_operands: Vec<Operand<AnyType>>,
    /// How many of those each case has.
    case_operand_segments: Attr<DenseI32Array>,
    /// The integer of each case, as dense elements.
    case_values: Option<Attr<CaseValues>>,
}

impl SwitchOp {
    /// Builds the op from its cases.
    pub fn with_cases(
        b: &mut Builder<'_>,
        flag: Value,
        default: Target<'_>,
        cases: &[(i64, Target<'_>)],
    ) -> Result<Self> {
        let ty = flag.ty(b);
        ensure!(ty.is_integer(b), "a switch needs an integer, but has {}", ty.display(b));
        let (blocks, values): (Vec<_>, Vec<_>) = cases.iter().map(|case| case.1).unzip();
        let sizes: Vec<_> = values.iter().map(|values| values.len() as i32).collect();
        let integers: Vec<_> = cases.iter().map(|case| b.integer_attr(ty, case.0)).collect();
        let operands = values.concat();
        let builder = Self::builder(flag, default.0, default.1, &blocks, &operands, &sizes);
        match dense_values(b, ty, &integers)? {
            Some(integers) => builder.case_values(integers).build(b),
            None => builder.build(b),
        }
    }

    /// Each case's integer, as an attribute, and where it goes.
    pub fn cases(self, ctx: &Context) -> impl Iterator<Item = (Attr, Target<'_>)> {
        let integers = self.case_values(ctx).and_then(|values| values.as_dense(ctx));
        let mut operands = self.case_operands(ctx);
        let cases = self.case_dests(ctx).iter().zip(self.case_operand_segments(ctx)).enumerate();
        cases.map_while(move |(index, (&block, &size))| {
            Some((integers?.value(ctx, index)?, (block, operands.split_off(..size as usize)?)))
        })
    }

    /// Where it goes when no case equals its flag.
    pub fn default_target(self, ctx: &Context) -> Target<'_> {
        (self.default_dest(ctx), self.default_operands(ctx))
    }

    fn verify(self, ctx: &Context) -> Result {
        let (count, sizes) = (self.case_dests(ctx).len(), self.case_operand_segments(ctx));
        let integers = self.case_values(ctx).and_then(|values| values.as_dense(ctx));
        let given = integers.map_or(0, |integers| integers.count());
        ensure!(given == count, "has {given} case values, but {count} case destinations");
        if let Some(integers) = integers {
            let (ty, wanted) = (integers.ty().element_type(ctx), self.flag(ctx).ty(ctx));
            ensure!(
                ty == wanted,
                "has cases of type {}, but a flag of type {}",
                ty.display(ctx),
                wanted.display(ctx)
            );
        }
        let total: Option<u64> = sizes.iter().map(|&size| u64::try_from(size).ok()).sum();
        ensure!(
            sizes.len() == count && total == Some(self.case_operands(ctx).len() as u64),
            "'case_operand_segments' must share its case operands out among its {}",
            counted(count, "case")
        );
        verify_target(ctx, self.default_target(ctx), "default destination")?;
        self.cases(ctx).enumerate().try_for_each(|(index, (_, target))| {
            verify_target(ctx, target, format_args!("destination of case #{index}"))
        })
    }

    fn canonicalize(self, b: &mut Builder<'_>) -> Result<bool> {
        settle(b, *self, |ctx| {
            let flag = self.flag(ctx).constant(ctx);
            if flag.is_none() && !self.case_dests(ctx).is_empty() {
                return None;
            }
            let case = self.cases(ctx).find(|case| Some(case.0) == flag);
            Some(case.map_or(self.default_target(ctx), |case| case.1))
        })
    }

    fn parse(p: &mut OpParser<'_>, op: &mut ParsedSwitchOp<'_>) -> Result {
        op.set_flag(p.operand()?);
        p.expect(TokenKind::Colon)?;
        let ty = p.ty()?;
        op.set_flag_type(ty);
        p.expect(TokenKind::Comma)?;
        p.expect(TokenKind::LSquare)?;
        p.expect_keyword("default")?;
        let (block, names, types) = parse_target(p)?;
        op.set_default_dest(block);
        op.set_default_operands(&names);
        op.set_default_operands_types(&types);
        let (mut integers, mut sizes) = (Vec::new(), Vec::new());
        while p.eat(TokenKind::Comma) {
            integers.push(parse_case_value(p, ty)?);
            let (block, names, types) = parse_target(p)?;
            sizes.push(names.len() as i32);
            op.set_case_dests(&[block]);
            op.set_case_operands(&names);
            op.set_case_operands_types(&types);
        }
        p.expect(TokenKind::RSquare)?;
        op.set_case_values(dense_values(p.ctx(), ty, &integers)?)?;
        op.set_case_operand_segments(p.ctx().i32_array_attr(&sizes))?;
        p.attr_dict(op)
    }

    fn print(self, p: &mut OpPrinter<'_>) {
        let (ctx, flag) = (p.ctx(), self.flag(p.ctx()));
        p.str(" ");
        p.value(flag);
        p.str(" : ");
        p.ty(flag.ty(ctx));
        p.str(", [");
        p.indented(|p| {
            p.newline();
            p.str("default");
            print_target(p, self.default_target(ctx));
            for (integer, target) in self.cases(ctx) {
                let mut digits = String::new();
                integer.as_wide_integer(ctx).inspect(|bits| bits.write(false, &mut digits));
                p.str(",");
                p.newline();
                p.str(&digits);
                print_target(p, target);
            }
        });
        if self.case_values(ctx).is_some() {
            p.newline();
        }
        p.str("]");
        p.attr_dict(*self, &["case_values", "case_operand_segments"]);
    }
}

fn dense_values(ctx: &Context, ty: Type, integers: &[Attr]) -> Result<Option<Attr>> {
    let vector = || ctx.vector_type(&[Dim::fixed(integers.len() as i64)], ty);
    (!integers.is_empty()).then(|| ctx.dense_attr_of(vector(), integers)).transpose()
}

/// A case is printed as an unsigned number whatever its type, so either reading is accepted.
fn parse_case_value(p: &mut OpParser<'_>, ty: Type) -> Result<Attr> {
    let Some((width, _)) = ty.as_integer(p.ctx()) else {
        bail!("operand 'flag' must be an integer, but is {}", ty.display(p.ctx()));
    };
    let (missing, signless) = (p.peek().start, p.ctx().integer_type(width));
    let is_boolean = width == 1 && (p.at_keyword("true") || p.at_keyword("false"));
    let is_number = is_boolean || p.at(TokenKind::Integer) || p.at(TokenKind::Minus);
    let written = is_number.then(|| p.attr_of_type(signless)).transpose()?;
    match written.and_then(|written| written.as_wide_integer(p.ctx())) {
        Some(bits) => Ok(p.ctx().wide_integer_attr(ty, &bits)),
        None => Err(p.error_at(missing, "expected a case's integer")),
    }
}

/// Reads `: ^block(%a, %b : i32, f32)`.
fn parse_target(p: &mut OpParser<'_>) -> Result<(Block, OperandNames, TypeList)> {
    p.expect(TokenKind::Colon)?;
    let block = p.successor()?;
    if !p.eat(TokenKind::LParen) {
        return Ok((block, OperandNames::new(), TypeList::new()));
    }
    let names = p.operands()?;
    p.expect(TokenKind::Colon)?;
    let types = p.types()?;
    ensure!(
        names.len() == types.len(),
        "gives a block {}, but {}",
        counted(names.len(), "value"),
        counted(types.len(), "type")
    );
    p.expect(TokenKind::RParen)?;
    Ok((block, names, types))
}

fn print_target(p: &mut OpPrinter<'_>, (block, values): Target<'_>) {
    p.str(": ");
    p.successor(block);
    if !values.is_empty() {
        p.str("(");
        p.values(values);
        p.str(" : ");
        p.value_types(values);
        p.str(")");
    }
}
