//! The `.tc` language of LLVM 12 and 13: the part of an op before its statement.

mod functions;
mod statement;
mod tokens;

use ods_codegen::structured::decl::{
    AttributeDecl, AttributeDeclKind, Name, Notation, NumbersDecl, OpDecl, OperandDecl, Shape,
};
use ods_codegen::structured::model::Role;
use ods_codegen::structured::{Diagnostics, syntax};

use statement::Scope;
use tokens::Tokens;

/// Reads the ops in `text`, which is source number `file`.
pub(crate) fn read(file: usize, text: &str, diagnostics: &mut Diagnostics) -> Vec<OpDecl> {
    let mut tokens = Tokens::new(file, text, diagnostics);
    let mut decls = Vec::new();
    while !tokens.peek().is_empty() {
        match tokens.expect("ods_def").and_then(|()| op(&mut tokens)) {
            Some(decl) => decls.push(decl),
            None => tokens.skip_to("ods_def"),
        }
    }
    decls
}

fn op(tokens: &mut Tokens) -> Option<OpDecl> {
    let mut decl = OpDecl { notation: Notation::Tc, ..OpDecl::default() };
    tokens.expect("<")?;
    decl.struct_name = Some(tokens.name("a class name")?);
    tokens.expect(">")?;
    if tokens.eat("implements_interface") {
        decl.implements = tokens.list(["<", ">"], |tokens| tokens.name("an interface"))?;
    }
    tokens.expect(":")?;
    tokens.expect("def")?;
    decl.name = tokens.name("the op's name")?;
    let mut scope = Scope::default();
    decl.operands = tokens.list(["(", ")"], |tokens| tensor(tokens, Role::Input, &mut scope))?;
    tokens.expect("->")?;
    decl.operands
        .extend(tokens.list(["(", ")"], |tokens| tensor(tokens, Role::Output, &mut scope))?);
    if tokens.eat("attr") {
        decl.attributes = tokens.list(["(", ")"], attribute)?;
    }
    decl.doc = tokens.doc().map(tidy).unwrap_or_default();
    tokens.expect("{")?;
    scope.statement(tokens, &mut decl)?;
    tokens.expect("}")?;
    Some(decl)
}

fn tensor(tokens: &mut Tokens, role: Role, scope: &mut Scope) -> Option<OperandDecl> {
    let name = tokens.name("a tensor")?;
    tokens.expect(":")?;
    // The type only documents, so `f32` becomes the type variable `F32`.
    let Name { value, span } = tokens.name("an element type")?;
    let start = tokens.span();
    let sizes = tokens
        .list(["(", ")"], |tokens| tokens.formula(|_, size| Some(scope.declare_size(size))))?;
    let shape = tokens.since(start).with(Shape::Sizes(sizes));
    Some(OperandDecl {
        name,
        public_name: None,
        role,
        element: span.with(value.to_uppercase()),
        shape,
    })
}

fn attribute(tokens: &mut Tokens) -> Option<AttributeDecl> {
    let name = tokens.name("an attribute")?;
    let optional = tokens.eat("?");
    tokens.expect(":")?;
    let (start, mut text) = (tokens.span(), String::new());
    while !matches!(tokens.peek(), "," | ")" | "{" | "") {
        text += tokens.bump().value;
    }
    let ty = Some(syntax::attribute_type(tokens.since(start).with(&text), tokens.diagnostics)?);
    let kind = AttributeDeclKind::Numbers(NumbersDecl { ty, optional, ..NumbersDecl::default() });
    Some(AttributeDecl { name, public_name: None, kind })
}

/// The first line is the summary, and the indentation that the rest share means nothing.
fn tidy(doc: &str) -> String {
    let (summary, rest) = doc.trim().split_once('\n').unwrap_or((doc.trim(), ""));
    let indents = rest.lines().filter_map(|line| line.find(|letter| letter != ' '));
    let indent = indents.min().unwrap_or(0);
    let lines: Vec<_> = rest.lines().map(|line| line.get(indent..).unwrap_or("")).collect();
    format!("{summary}\n\n{}", lines.join("\n").trim_start_matches('\n'))
}
