//! Dialect types, attributes and enums, declared where the prelude's names mean something else.

#![deny(warnings)]

use ods_ir::constraint::Or;
use ods_ir::{AttrConstraint, Context, Dim, Enum, Type, TypeConstraint};
use ods_opt::Driver;

use declared::*;

mod declared {
    #![allow(dead_code, non_camel_case_types)]

    use ods_ir::constraint::{
        AnyFloat, AnyType, BoolAttr, I64Attr, Positive, Shape, StrAttr, TypeAttrOf,
    };
    use ods_ir::{self as runtime, Attr, Context, Parser, Printer, TokenKind, ensure};
    use ods_macros::{attr_def, dialect, enum_def, type_def};

    struct Result;
    struct Option;
    struct Ok;
    struct Some;
    struct None;
    struct String;
    struct u64;

    #[dialect(name = "p", crate = runtime)]
    pub struct Params;

    #[type_def(dialect = Params, crate = runtime)]
    pub struct TokenType;

    #[type_def(dialect = Params)]
    pub struct BoxType {
        ctx: TypeAttrOf<AnyType>,
        r#ref: Option<I64Attr>,
        #[param(default = "heap")]
        place: StrAttr,
    }

    #[type_def(dialect = Params, format = "`<` $shape `` $element (`,` `by` $step^)? `>`", verify)]
    pub struct GridType {
        shape: Shape,
        element: TypeAttrOf<AnyFloat>,
        #[param(default = 1)]
        step: Positive<I64Attr>,
    }

    impl GridType {
        fn verify(self, ctx: &Context) -> ods_ir::Result {
            ensure!(self.shape(ctx).len() <= 2, "has at most two dimensions");
            ods_ir::Result::Ok(())
        }
    }

    #[type_def(dialect = Params, format = "(`<` $size^ `>`)?")]
    pub struct ListType {
        size: Option<I64Attr>,
    }

    #[attr_def(dialect = Params, format = "`<` struct(params) `>`")]
    pub struct TilingAttr {
        size: I64Attr,
        #[param(default = false)]
        pad: BoolAttr,
        flags: Option<Flags>,
    }

    #[attr_def(dialect = Params, format = "`<` $low `to` custom<Upper>($high, ref($low)) `>`")]
    pub struct SpanAttr {
        low: I64Attr,
        high: I64Attr,
    }

    fn parse_upper(
        parser: &mut Parser<'_>,
        low: std::option::Option<Attr>,
    ) -> ods_ir::Result<std::option::Option<Attr>> {
        if parser.eat(TokenKind::Star) {
            ods_ir::Result::Ok(low)
        } else {
            parser.attr().map(Into::into)
        }
    }

    fn print_upper(printer: &mut Printer<'_>, high: i64, low: i64) {
        if high == low { printer.str("*") } else { printer.integer(high) }
    }

    #[attr_def(dialect = Params, format = "$order `of` qualified($flags) (`few`):(`many` $count^)?")]
    pub struct MixAttr {
        order: Order,
        flags: Flags,
        count: Option<I64Attr>,
    }

    #[enum_def(width = 32)]
    pub enum Order {
        RowMajor,
        #[keyword = "col"]
        ColumnMajor = 5,
        Tiled,
    }

    #[enum_def(dialect = Params, bare)]
    pub enum Axis {
        X,
        Y,
    }

    #[enum_def(dialect = Params, bits, separator = ", ")]
    pub enum Flags {
        None = 0,
        Read = 1,
        Write = 2,
        Exec = 4,
        ReadWrite = 3,
    }

    #[enum_def(bits)]
    pub enum Mask {
        Low = 1,
        High = 0x8000_0000_0000_0000,
    }

    #[enum_def(bits)]
    pub enum Width {
        #[keyword = "byte"]
        _8 = 1,
        #[keyword = "wide"]
        Ö = 2,
    }

    #[attr_def(dialect = Params)]
    pub struct MaskedAttr {
        mask: Mask,
    }
}

/// How an attribute or a type prints, or why it is refused.
fn read(text: &str) -> Result<String, String> {
    let driver = Driver::new("opt").dialect::<Params>();
    let outcome = driver.run(&[], &format!("module attributes {{p.x = {text}}} {{}}"));
    let printed = outcome.stdout.strip_prefix("module attributes {p.x = ");
    printed.and_then(|rest| rest.strip_suffix("} {\n}\n\n")).map(Into::into).ok_or(outcome.stderr)
}

#[test]
fn every_directive_round_trips() {
    for text in [
        "!p.token",
        "!p.box<!p.box<i32>>",
        "!p.box<i32, 3>",
        "!p.box<i32, \"stack\">",
        "!p.box<i32, 3, \"stack\">",
        "!p.grid<f32>",
        "!p.grid<0x?xf32, by 2>",
        "!p.list",
        "!p.list<-4>",
        "tensor<4x!p.list<4>, #p.span<1 to 2>>",
        "#p.tiling<size = 4>",
        "#p.tiling<size = 4, pad = true, flags = <read, exec>>",
        "#p.span<3 to *>",
        "#p<mix col of #p.flags<none> few>",
        "#p<mix row_major of #p.flags<exec> many 2>",
        "#p<axis y>",
        "#p.flags<read_write, exec>",
        "#p.masked<high>",
        "#p.masked<\"low|high\">",
    ] {
        assert_eq!(read(text).as_deref(), Ok(text));
    }
}

#[test]
fn other_spellings_print_in_one_way() {
    for (text, printed) in [
        ("!p<token>", "!p.token"),
        ("!p<grid<4 x f32, by 1>>", "!p.grid<4xf32>"),
        ("!p.box<i32, \"heap\">", "!p.box<i32>"),
        ("#p.tiling<pad = false, size = 4>", "#p.tiling<size = 4>"),
        ("#p.tiling<flags = #p.flags<read>, size = 4>", "#p.tiling<size = 4, flags = <read>>"),
        ("#p.flags<write, none, read>", "#p.flags<read_write>"),
        ("#p.span<3 to 3>", "#p.span<3 to *>"),
    ] {
        assert_eq!(read(text).as_deref(), Ok(printed));
    }
}

#[test]
fn each_wrong_form_is_refused_with_its_cause() {
    for (text, cause) in [
        ("!p.nothing", "has no type 'nothing'"),
        ("#p.token", "has no attribute 'token'"),
        ("!p.token<1>", "'!p.token' has no parameters"),
        ("!p.box", "expected '<'"),
        ("!p.box <i32>", "expected '<'"),
        ("!p.box<i32,>", "expected a parameter of '!p.box'"),
        ("!p.grid<4xi32>", "'!p.grid' parameter 'element' must be a float, but is i32"),
        ("!p.grid<f32, by 0>", "parameter 'step' must be"),
        ("!p.grid<f32, by>", "expected an attribute"),
        ("!p.list<>", "expected an attribute"),
        ("!p.grid<1x2x3xf32>", "'!p.grid' has at most two dimensions"),
        ("#p.tiling<pad = true>", "'#p.tiling' needs the parameter 'size'"),
        ("#p.tiling<size = 1, size = 2>", "expected a parameter of '#p.tiling': pad, flags"),
        ("#p.flags<read | write>", "expected '>'"),
        ("#p.flags<>", "expected any of none, read, write, exec, read_write"),
        ("#p<axis z>", "expected one of x, y"),
        ("#p.axis x", "is written '#p<axis ...>'"),
        ("#p.masked<\"\">", "expected any of low, high"),
    ] {
        let refusal = read(text).unwrap_err();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
}

#[test]
fn nesting_through_parameters_is_limited() {
    let nested = |depth| format!("{}i1{}", "!p.box<".repeat(depth), ">".repeat(depth));
    assert_eq!(read(&nested(120)), Ok(nested(120)));
    assert!(read(&nested(100_000)).unwrap_err().contains("limit"));
    let aliases: String = (0..100_000).map(|n| format!("!t{} = !p.box<!t{n}>\n", n + 1)).collect();
    let input = format!("!t0 = i1\n{aliases}module attributes {{p.x = !t100000}} {{}}");
    assert!(Driver::new("opt").dialect::<Params>().run(&[], &input).stderr.contains("limit"));
}

fn random_type(ctx: &Context, random: &mut fastrand::Rng) -> ods_ir::Result<Type> {
    let number = random.bool().then(|| random.i64(..));
    let shape: Vec<_> =
        (0..random.u8(..3)).map(|_| random.bool().then(|| random.i64(0..3)).into()).collect();
    Ok(match random.u8(..5) {
        0 => *TokenType::new(ctx),
        1 => *ListType::new(ctx, number)?,
        2 => *GridType::new(ctx, &shape, Type::F16, random.i64(1..3))?,
        3 => ctx.tensor_type_with(&shape, Type::I8, Some(random_attr(ctx, random)?)),
        _ => {
            let place = ["heap", "", "a>\"b"][random.usize(..3)];
            *BoxType::new(ctx, random_type(ctx, random)?, number, place)?
        }
    })
}

fn random_attr(ctx: &Context, random: &mut fastrand::Rng) -> ods_ir::Result<ods_ir::Attr> {
    let flags = Flags::from_bits(random.u64(..8)).unwrap();
    let (number, order) = (random.i64(-1..2), [Order::RowMajor, Order::Tiled][random.usize(..2)]);
    Ok(match random.u8(..4) {
        0 => *TilingAttr::new(ctx, number, random.bool(), random.bool().then_some(flags))?,
        1 => *SpanAttr::new(ctx, number, random.i64(-1..2))?,
        2 => *MixAttr::new(ctx, order, flags, random.bool().then_some(number))?,
        _ => Flags::make(ctx, flags),
    })
}

#[test]
fn random_instances_read_back_as_themselves() -> ods_ir::Result {
    let (mut ctx, mut random) = (Context::new(), fastrand::Rng::with_seed(1));
    ctx.load::<Params>();
    for _ in 0..2000 {
        let ty = random_type(&ctx, &mut random)?;
        let text = ty.display(&ctx).to_string();
        assert_eq!(ctx.parse_type(&text), Ok(ty), "{text}");
    }
    Ok(())
}

#[test]
fn handles_build_check_and_give_back_parameters() {
    let ctx = Context::new();
    let shape = [Dim::DYNAMIC, Dim::fixed(4)];
    let grid = GridType::new(&ctx, &shape, Type::F32, 2).unwrap();
    assert_eq!((grid.shape(&ctx), grid.element(&ctx), grid.step(&ctx)), (&shape[..], Type::F32, 2));
    assert_eq!(Type::from(grid).cast(&ctx), Some(grid));
    assert_eq!(grid.cast::<BoxType>(&ctx), None);
    assert!(GridType::new(&ctx, &shape, Type::I1, 2).is_err());

    let boxed = BoxType::new(&ctx, *grid, None, "heap").unwrap();
    assert_eq!((boxed.ctx(&ctx), boxed.r#ref(&ctx)), (*grid, None));
    assert_eq!(boxed.display(&ctx).to_string(), "!p.box<!p.grid<?x4xf32, by 2>>");

    assert_eq!(TokenType::RULE.only.map(|only| only(&ctx)), Some(*TokenType::new(&ctx)));
    assert!(ListType::RULE.only.is_none());
    assert_eq!((<Or<TokenType, GridType>>::RULE.describe)(), "a !p.token or a !p.grid");
}

#[test]
fn enums_are_their_own_constraints() {
    let ctx = Context::new();
    let tiled = Order::make(&ctx, Order::Tiled);
    assert_eq!(tiled.display(&ctx).to_string(), "6 : i32");
    assert_eq!(Order::get(&ctx, tiled), Order::Tiled);
    assert!(!(Order::RULE.accepts)(&ctx, ctx.integer_attr(Type::I32, 1)));
    assert!(!(Order::RULE.accepts)(&ctx, ctx.integer_attr(Type::I64, 6)));
    assert_eq!(Order::from_keyword("col"), Some(Order::ColumnMajor));

    let flags = Flags::READ | Flags::EXEC;
    assert!(flags.contains(Flags::EXEC) && !flags.contains(Flags::READ_WRITE));
    assert_eq!(Flags::make(&ctx, flags).cast(&ctx), Some(flags));
    assert_eq!(flags.to_string(), "read, exec");
    assert_eq!((Flags::from_bits(8), Mask::from_bits(0)), (None, None));
    assert!(!(Flags::RULE.accepts)(&ctx, Axis::make(&ctx, Axis::X)));
}

#[test]
fn a_bit_whose_name_has_no_snake_case_has_a_constant() {
    assert_eq!((Width::_8 | Width::Ö).to_string(), "byte|wide");
}
