//! Random ops of every format print, and read back as the same ops.

use dialect_core::func::{FuncOp, ReturnOp};
use fastrand::Rng;
use ods_ir::{
    Arity, Attr, Block, Builder, Context, InsertionPoint, ModuleOp, Op, OpDef, OpState, Presence,
    PrintOptions, Result, Trait, Type, UnrealizedConversionCastOp, Value,
};

use super::directives::Directives;

const OPS_OF_EACH_KIND: usize = 60;
const TYPES: &[&str] = &["i1", "index", "f32", "() -> ()", "!d.cell<f32>", "!d.cell<index>"];
const ATTRS: &[&str] = &[
    "unit",
    "1",
    "-7",
    "2 : index",
    "1.5 : f32",
    "\"a b\"",
    "@f",
    "array<i64>",
    "array<i64: 1, -2>",
    "#d.side<left>",
    "#d.side<right>",
    "{a = [1]}",
];

fn context() -> Context {
    let mut ctx = Context::new();
    ctx.load::<Directives>().load::<dialect_core::func::Func>();
    ctx
}

struct Generator {
    rng: Rng,
    types: Vec<Type>,
    attrs: Vec<Attr>,
}

impl Generator {
    fn some<T: Copy>(&mut self, arity: Arity, pool: &[T], fits: impl Fn(T) -> bool) -> Vec<T> {
        let pool: Vec<T> = pool.iter().copied().filter(|&item| fits(item)).collect();
        let count = match arity {
            Arity::Single => 1,
            Arity::Optional => self.rng.usize(..=1),
            Arity::Variadic => self.rng.usize(..=2),
        };
        (0..count).map(|_| pool[self.rng.usize(..pool.len())]).collect()
    }

    /// An op whose parts meet their own constraints. Its traits may still refuse it.
    fn op(
        &mut self,
        b: &mut Builder<'_>,
        def: &'static OpDef,
        values: &[Value],
        blocks: &[Block],
    ) -> Result<Op> {
        let mut state = OpState::new(def);
        for group in def.operands {
            state.operands(
                &self.some(group.arity, values, |value| (group.rule.accepts)(b, value.ty(b))),
            );
        }
        let (types, attrs) = (self.types.clone(), self.attrs.clone());
        for group in def.results.iter().filter(|_| def.hooks.infer.is_none()) {
            state.results(&self.some(group.arity, &types, |ty| (group.rule.accepts)(b, ty)));
        }
        for (slot, attr) in def.attrs.iter().enumerate() {
            let arity = if matches!(attr.presence, Presence::Required) {
                Arity::Single
            } else {
                Arity::Optional
            };
            // Text cannot tell an optional default that was given from one that was not.
            let fits = |value| (attr.rule.accepts)(b, value) && attr.default(b) != Some(value);
            state.attr(slot, self.some(arity, &attrs, fits).pop());
        }
        let extra = self
            .some(Arity::Optional, &attrs, |_| true)
            .pop()
            .map(|value| (b.name("extra"), value));
        state.discardable(b.dictionary_attr(extra.as_slice()));
        for group in def.successors {
            state.successors(&self.some(group.arity, blocks, |_| true));
        }
        for group in def.regions {
            for has_block in self.some(group.arity, &[false, true], |_| true) {
                let region = b.create_region();
                if has_block {
                    b.append_block(region, &[Type::F32]);
                }
                state.region(region);
            }
        }
        b.create(&mut state)
    }

    /// Fills a function with valid ops of one kind. What follows each starts with a result's name,
    /// which a careless parser would take for an operand.
    fn fill(&mut self, b: &mut Builder<'_>, def: &'static OpDef, values: &[Value]) -> Result {
        let region = values[0].block(b).and_then(|entry| entry.region(b)).unwrap();
        let exits = [(); 2].map(|()| b.append_block(region, &[]));
        for _ in 0..OPS_OF_EACH_KIND {
            let valid = (0..100_000).find_map(|_| self.op(b, def, values, &exits).ok());
            assert!(valid.is_some(), "no valid '{def}' was found");
            if def.has(Trait::Terminator) {
                let next = b.append_block(region, &[]);
                b.set_point(InsertionPoint::End(next));
            }
            UnrealizedConversionCastOp::build(b, &[Type::I1], &[])?;
        }
        ReturnOp::build(b, &[])?;
        exits.iter().try_for_each(|&exit| {
            ReturnOp::build(&mut b.at(InsertionPoint::End(exit)), &[]).map(drop)
        })
    }
}

fn text(ctx: &Context, module: ModuleOp, generic: bool) -> String {
    module.print(ctx, PrintOptions { generic, ..PrintOptions::default() }).into_string()
}

#[test]
fn every_directive_reads_what_it_prints() -> Result {
    let mut ctx = context();
    let types = TYPES.iter().map(|ty| ctx.parse_type(ty)).collect::<Result<Vec<_>>>()?;
    let attrs = ATTRS.iter().map(|attr| ctx.parse_attr(attr)).collect::<Result<_>>()?;
    let mut generator = Generator { rng: Rng::with_seed(1), types: types.clone(), attrs };
    let defs: Vec<_> = ctx.op_defs().into_iter().filter(|def| def.dialect.name == "d").collect();
    assert!(!defs.is_empty());
    for def in defs {
        let built = ModuleOp::build(&mut Builder::new(&mut ctx), |b| {
            FuncOp::define(b, "f", &types, &[], |b, values| generator.fill(b, def, values))
                .map(drop)
        })?;
        let expected = text(&ctx, built, true);
        for form in [text(&ctx, built, false), expected.clone()] {
            let read =
                ctx.parse("printed", &form).unwrap_or_else(|error| panic!("{error}\n{form}"));
            assert_eq!(text(&ctx, read, true), expected, "'{def}' changed in\n{form}");
        }
    }
    Ok(())
}

/// The second text of each pair is what `mlir-tblgen`'s printer for the same format gives.
#[test]
fn spaces_are_those_of_ods() -> Result {
    let mut ctx = context();
    for (written, printed) in [
        (
            "d.literals word ( < [ { } ] > ) : , = -> ? + - * | ... tight wide a.b",
            "d.literals word(<[{}]>) :, = -> ? + - * | ...tight wide\n   a.b",
        ),
        ("d.groups plainly on", "d.groups plainly on"),
        ("d.groups flagged by 2 off\"x\"{a}", "d.groups flagged by 2 off \"x\" {a}"),
        ("d.clauses fast size=3", "d.clauses size = 3 fast"),
        (
            "d.dictionaries n 1<{defaulted=1,flag}>{d.outside=\"x\"}",
            "d.dictionaries n 1 <{flag}> {d.outside = \"x\"}",
        ),
    ] {
        let module = ctx.parse("written", written)?;
        assert_eq!(text(&ctx, module, false).trim_end(), format!("module {{\n  {printed}\n}}"));
    }
    Ok(())
}
