//! Any format at all gives errors or Rust, and never a panic.

use syn::{LitStr, parse_quote};

use super::*;
use crate::errors::Errors;

const PIECES: &[&str] = &[
    "$one",
    "$many",
    "$number",
    "$flag",
    "$body",
    "$next",
    "$out",
    "$",
    "`x`",
    "`,`",
    "`:`",
    "``",
    "` `",
    "`",
    "^",
    "(",
    ")",
    ")?",
    "):(",
    "|",
    ",",
    "<",
    "é",
    "\"1\"",
    "\"",
    "\n",
    "attr-dict",
    "prop-dict",
    "type(",
    "type($many)",
    "type($out)",
    "ref(",
    "qualified(",
    "functional-type(",
    "operands",
    "results",
    "regions",
    "successors",
    "oilist(",
    "custom<A>(",
    "custom<a::",
];

const VALID: &[&str] = &[
    "$one",
    "(",
    "`x`",
    "$number",
    "^",
    ")?",
    "oilist(",
    "`y`",
    "$flag",
    "|",
    "`z`",
    "$body",
    ")",
    "custom<A>(",
    "$many",
    ",",
    "ref(",
    "$one",
    ")",
    ")",
    "$next",
    "attr-dict",
    "type($out)",
];

fn op_with(format: &str, errors: &mut Errors) -> OpSpec {
    let field = |name: &str, arity, kind| {
        let ident = quote::format_ident!("{}", name);
        Field { attrs: Vec::new(), ident, name: name.to_owned(), arity, kind, group: 0 }
    };
    let number = AttrField { constraint: parse_quote!(I64Attr), default: None, discardable: false };
    let list = vec![
        field("one", Arity::Single, Kind::Operand(parse_quote!(I32))),
        field("many", Arity::Variadic, Kind::Operand(parse_quote!(I32))),
        field("number", Arity::Optional, Kind::Attr(number)),
        field("flag", Arity::Single, Kind::Flag { discardable: false }),
        field(
            "body",
            Arity::Optional,
            Kind::Region(RegionField { blocks: None, arguments: None, body: None }),
        ),
        field("next", Arity::Single, Kind::Successor),
        field(
            "out",
            Arity::Single,
            Kind::Result { constraint: parse_quote!(AnyType), is_fixed: false },
        ),
    ];
    let mut fields = Fields { list, is_incomplete: false };
    fields.check(errors);
    let (vis, ident, runtime) = (parse_quote!(pub), parse_quote!(SomeOp), parse_quote!(::ods_ir));
    OpSpec {
        handle: Handle { attrs: Vec::new(), vis, ident, runtime, fields },
        dialect: parse_quote!(Toy),
        name: parse_quote!("some"),
        traits: Vec::new(),
        syntax: Syntax::Format(LitStr::new(format, proc_macro2::Span::call_site())),
        hooks: Vec::new(),
        interfaces: Vec::new(),
        tables: Vec::new(),
    }
}

#[test]
fn mutated_formats_give_errors_or_rust() {
    const ROUNDS: usize = 2000;
    let (mut rng, mut accepted) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..ROUNDS {
        let mut pieces = VALID.to_vec();
        for _ in 0..rng.usize(1..4) {
            let start = rng.usize(..pieces.len());
            let added = rng.bool().then(|| PIECES[rng.usize(..PIECES.len())]);
            pieces.splice(start..start + rng.usize(..2), added);
        }
        let (format, mut errors) = (pieces.join(" "), Errors::default());
        let op = op_with(&format, &mut errors);
        if op.check(&mut errors).format.is_none() {
            assert!(errors.count() > 0, "{format}");
            continue;
        }
        assert_eq!(errors.count(), 0, "{format}");
        accepted += 1;
        if accepted % 10 == 0 {
            assert!(syn::parse2::<syn::File>(emit_op(&op, &mut errors)).is_ok(), "{format}");
        }
    }
    assert!((ROUNDS / 20..ROUNDS / 2).contains(&accepted), "{accepted} were accepted");
}
