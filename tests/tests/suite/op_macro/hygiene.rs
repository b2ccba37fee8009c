//! Ops declared where the prelude's names, and the runtime's, mean something else.

#![deny(warnings)]

use ods_ir::{Builder, Context, ModuleOp, Type, UnrealizedConversionCastOp};

use declared::{AwkwardOp, Hostile, SecondOp};

#[no_implicit_prelude]
mod declared {
    #![allow(dead_code, non_camel_case_types)]

    use ::ods_ir as runtime;
    use ::ods_macros::{dialect, op, op_family};
    use runtime::constraint::{AnyType, I64Attr, Index};

    struct Result;
    struct Option;
    struct Ok;
    struct Err;
    struct Some;
    struct None;
    struct Box;
    struct Vec;
    struct bool;
    struct usize;
    mod core {}
    mod std {}
    mod ods_ir {}

    #[dialect(name = "h", crate = runtime)]
    pub struct Hostile;

    /// Its fields have the names of Rust's keywords and of the generated code's own variables.
    #[op(dialect = Hostile, name = "awkward", crate = runtime, verify, traits(NoTerminator),
         format = "$b (`,` $ctx^)? `:` type($b) (`in` $in^)? custom<Both>(ref($in), $value, $p)
                   `[` $op `]` `,` $state attr-dict")]
    pub struct AwkwardOp {
        b: Operand<AnyType>,
        ctx: Option<Operand<Index>>,
        r#in: Option<Attr<I64Attr>>,
        #[op(default = 3)]
        value: Attr<I64Attr>,
        p: Flag,
        op: Vec<Region>,
        #[op(arguments(b))]
        state: Option<Region>,
        result: OpResult<Index>,
    }

    type Maybe<T> = ::core::option::Option<T>;
    type Flag = ::core::primitive::bool;

    fn parse_both(
        p: &mut runtime::OpParser<'_>,
        _: Maybe<runtime::Attr>,
    ) -> runtime::Result<(Maybe<runtime::Attr>, Flag)> {
        let value = p.integer()?;
        runtime::Result::Ok((
            Maybe::Some(p.ctx().integer_attr(runtime::Type::I64, value)),
            p.eat_keyword("p"),
        ))
    }

    fn print_both(p: &mut runtime::OpPrinter<'_>, _: Maybe<i64>, value: i64, flag: Flag) {
        p.integer(value);
        p.str(if flag { " p" } else { "" });
    }

    impl AwkwardOp {
        fn verify(self, ctx: &runtime::Context) -> runtime::Result {
            runtime::ensure!(self.value(ctx) > 0, "needs a positive value");
            runtime::Result::Ok(())
        }
    }

    #[op(dialect = Hostile, name = "by_hand", crate = runtime, syntax, traits(Terminator))]
    pub struct ByHandOp {
        value: Vec<Operand<Index>>,
        item: Option<Attr<I64Attr>>,
        flag: Flag,
        next: Option<Successor>,
    }

    impl ByHandOp {
        fn parse(p: &mut runtime::OpParser<'_>, op: &mut ParsedByHandOp<'_>) -> runtime::Result {
            p.attr_dict(op)
        }

        fn print(self, p: &mut runtime::OpPrinter<'_>) {
            p.attr_dict(*self, &[]);
        }
    }

    macro_rules! from_a_macro {
        ($field:ident: $constraint:ty, $($op:ident = $name:literal),*) => {
            op_family! {
                #[op(dialect = Hostile, crate = runtime, format = "attr-dict")]
                pub struct Family { $field: OpResult<$constraint> }
                $($op = $name;)*
            }
        };
    }

    from_a_macro!(value: Index, FirstOp = "first", SecondOp = "second");
}

#[test]
fn generated_code_ignores_the_names_around_it() -> ods_ir::Result {
    let mut ctx = Context::new();
    let module = ModuleOp::build(&mut Builder::new(ctx.load::<Hostile>()), |b| {
        let float = UnrealizedConversionCastOp::build(b, &[Type::F32], &[])?.result(b);
        let index = SecondOp::build(b)?.value(b);
        let builder = AwkwardOp::builder(float, 1, |_, _, _| Ok(())).state(|_, _| Ok(()));
        builder.ctx(index).r#in(7).p(true).build(b).map(drop)
    })?;
    let text = module.display(&ctx).to_string();
    assert!(
        text.contains("%2 = h.awkward %0, %1 : f32 in 7 3 p[{\n  }], {\n  ^bb0(%arg0: f32):"),
        "{text}"
    );
    assert_eq!(ctx.parse("text", &text)?.display(&ctx).to_string(), text);
    Ok(())
}
