//! Building, moving, cloning and erasing.

use ods_ir::{
    Builder, Context, InsertionPoint, Mapping, ModuleOp, Op, Type,
    UnrealizedConversionCastOp as CastOp, Use, Value, bail,
};

use crate::parse;

fn assert_links_agree(ctx: &Context, module: ModuleOp) {
    let ops: Vec<Op> = module.body(ctx).ops(ctx).collect();
    let backwards = std::iter::successors(module.body(ctx).last_op(ctx), |op| op.previous(ctx));
    assert!(backwards.eq(ops.iter().rev().copied()));
    for &value in ops.iter().flat_map(|op| op.results(ctx)) {
        let mut listed: Vec<_> =
            value.uses(ctx).map(|Use { user, operand }| (user, operand)).collect();
        let operands = ops.iter().flat_map(|&op| {
            op.operands(ctx).iter().enumerate().map(move |(at, &used)| (op, at, used))
        });
        let mut actual: Vec<_> =
            operands.filter(|found| found.2 == value).map(|(op, at, _)| (op, at)).collect();
        listed.sort();
        actual.sort();
        assert_eq!(listed, actual);
    }
}

#[test]
fn random_edits_keep_use_lists_right() {
    for seed in 0..20 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (mut ctx, module) = parse("%0 = unrealized_conversion_cast to i32");
        let body = module.body(&ctx);
        for _ in 0..200 {
            let ops: Vec<Op> = body.ops(&ctx).collect();
            let values: Vec<Value> = ops.iter().flat_map(|op| op.results(&ctx)).copied().collect();
            let some: Vec<Value> =
                (0..random.usize(..12)).filter_map(|_| random.choice(&values).copied()).collect();
            let [op, other] = [(); 2].map(|()| ops[random.usize(..ops.len())]);
            let (value, count) = (other.result(&ctx), op.operands(&ctx).len());
            match random.u8(..8) {
                0 => drop(
                    CastOp::build(
                        &mut Builder::before(&mut ctx, op),
                        &[Type::I32; 2][random.usize(..2)..],
                        &some,
                    )
                    .unwrap(),
                ),
                1 => drop(Builder::at_end(&mut ctx, body).clone_op(op, &mut Mapping::new())),
                2 if count > 0 => op.set_operand(&mut ctx, random.usize(..count), value),
                3 => op.set_operand_group(&mut ctx, 0, &some).unwrap(),
                4 => op.result(&ctx).replace_all_uses(&mut ctx, value),
                5 => op.move_to(&mut ctx, InsertionPoint::Before(other)),
                6 if op != other => {
                    let values = vec![value; op.results(&ctx).len()];
                    op.replace(&mut ctx, &values).unwrap();
                }
                _ if op != other => assert_eq!(op.erase(&mut ctx).is_err(), op.is_live(&ctx)),
                _ => {}
            }
            assert_links_agree(&ctx, module);
        }
        module.verify(&ctx).unwrap();
    }
}

#[test]
fn erased_slots_are_reused_and_old_handles_stay_dead() {
    let (mut ctx, module) = parse("");
    let body = module.body(&ctx);
    let mut b = Builder::at_end(&mut ctx, body);
    let first = *CastOp::build(&mut b, &[Type::I32], &[]).unwrap();
    b.erase(first).unwrap();
    for _ in 0..1000 {
        let op = *CastOp::build(&mut b, &[Type::I32], &[]).unwrap();
        assert_eq!((op.index(), first.is_live(&b)), (first.index(), false));
        b.erase(op).unwrap();
    }
}

#[test]
#[should_panic(expected = "was erased")]
fn using_an_erased_op_is_caught() {
    let (mut ctx, module) = parse("%0 = unrealized_conversion_cast to i32");
    let (body, op) = (module.body(&ctx), module.find_all::<CastOp>(&ctx)[0]);
    op.erase(&mut ctx).unwrap();
    CastOp::build(&mut Builder::at_end(&mut ctx, body), &[Type::I64], &[]).unwrap();
    op.results(&ctx);
}

#[test]
fn a_failed_build_leaves_nothing_and_keeps_the_place() {
    let (mut ctx, module) = parse("");
    let body = module.body(&ctx);
    let mut b = Builder::at_end(&mut ctx, body);
    let failed = ModuleOp::build(&mut b, |b| {
        CastOp::build(b, &[Type::I32], &[])?;
        bail!("gave up")
    });
    assert_eq!(failed.unwrap_err().message(), "'builtin.module' op gave up");
    let invalid = CastOp::build(&mut b, &[], &[]).unwrap_err();
    assert_eq!(
        invalid.message(),
        "'builtin.unrealized_conversion_cast' op needs at least one result"
    );
    assert_eq!((b.point(), body.first_op(&b)), (Some(InsertionPoint::End(body)), None));
}

#[test]
fn a_clone_has_its_own_values_and_blocks() {
    let (mut ctx, module) = parse(
        r#"%outer = "t.a"() : () -> i1
        %other = "t.b"() : () -> i1
        "t.region"() ({
          "t.br"()[^second] : () -> ()
        ^third:
          "t.use"(%late, %outer) : (i1, i1) -> ()
        ^second:
          %late = "t.def"() : () -> i1
          "t.br"()[^third] : () -> ()
        }) : () -> ()"#,
    );
    let body = module.body(&ctx);
    let ops: Vec<Op> = body.ops(&ctx).collect();
    let mut mapping = Mapping::new();
    mapping.insert(ops[0].result(&ctx), ops[1].result(&ctx));
    let before = module.display(&ctx).to_string();
    Builder::at_end(&mut ctx, body).clone_op(ops[2], &mut mapping);
    ops[2].erase(&mut ctx).unwrap();
    module.verify(&ctx).unwrap();
    assert_eq!(module.display(&ctx).to_string(), before.replace("(%2, %0)", "(%2, %1)"));
    assert!(!ops[0].result(&ctx).is_used(&ctx));
}

#[test]
fn a_failed_parse_frees_what_it_made() {
    let (mut ctx, first) = parse("");
    for _ in 0..100 {
        ctx.parse("bad.mlir", r#""t.a"() ({ "t.b"(%x)[^nowhere] : (i1) -> () "t.c"() ({ oops"#)
            .unwrap_err();
    }
    assert!(ctx.parse("good.mlir", "").unwrap().index() < first.index() + 5);
}

#[test]
fn a_context_moves_between_threads() {
    let (ctx, module) = parse("module @m {}");
    let text = std::thread::spawn(move || module.display(&ctx).to_string()).join().unwrap();
    assert_eq!(text, "module @m {\n}");
}

#[test]
fn only_a_change_counts_as_one() {
    let (mut ctx, module) = parse("%0 = \"t.a\"() : () -> i1\n\"t.b\"(%0) : (i1) -> ()");
    let first = module.body(&ctx).first_op(&ctx).unwrap();
    assert!(ctx.take_changed());
    ods_ir::canonicalize(&mut ctx, *module).unwrap();
    ods_ir::cse(&mut ctx, *module).unwrap();
    assert!(!ctx.take_changed());
    first.set_attr_named(&mut ctx, "mark", Some(ods_ir::Attr::UNIT)).unwrap();
    assert!(ctx.take_changed());
    first.detach(&mut ctx);
    assert!(ctx.take_changed());
}

#[test]
fn a_repeated_dictionary_still_counts_its_aliases() {
    let doubled = (1..=18).map(|n| format!("#a{n} = [#a{0}, #a{0}]\n", n - 1));
    let aliases = format!("#a0 = 1\n{}", doubled.collect::<String>());
    let op = "\"t.a\"() {x = #a18} : () -> ()\n";
    let (mut ctx, _) = parse(&format!("{aliases}{op}{op}"));
    let error = ctx.parse("many.mlir", &(aliases + &op.repeat(100))).unwrap_err();
    assert!(error.message().starts_with("aliases expand to more than"), "{error}");
}

#[test]
fn a_builder_keeps_its_place_if_an_op_cannot_go() {
    let (mut ctx, module) =
        parse("%0 = unrealized_conversion_cast to i32 \"t.sink\"(%0) : (i32) -> ()");
    let used = *module.find_all::<CastOp>(&ctx)[0];
    let mut b = Builder::before(&mut ctx, used);
    assert!(b.erase(used).is_err() && b.replace(used, &[]).is_err());
    assert_eq!(b.point(), Some(InsertionPoint::Before(used)));
}
