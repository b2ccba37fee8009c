//! The one statement of a `.tc` op.

use std::collections::HashSet;

use ods_codegen::structured::counted;
use ods_codegen::structured::decl::{
    Access, AttributeDeclKind, Call, Expr, ExprKind, Formula, Name, Namespace, NumbersDecl, OpDecl,
    Statement,
};
use ods_codegen::structured::limits::{MAX_NESTING, MAX_SYMBOLS};
use ods_codegen::structured::model::{Function, FunctionKind, Layout, Role};

use super::functions::{self, Meaning};
use super::tokens::Tokens;

/// What the names in one op stand for.
#[derive(Default)]
pub(super) struct Scope {
    /// Sizes, and the loops seen so far.
    known: HashSet<String>,
    loops: Vec<Name>,
    reductions: Vec<Name>,
    /// The `<...>` list of the first outermost call.
    first_list: Option<Vec<Name>>,
    mentioned: HashSet<String>,
}

impl Scope {
    pub(super) fn declare_size(&mut self, name: Name) -> String {
        self.known.insert(name.value.clone());
        name.value
    }

    fn see_loop(&mut self, name: &Name) {
        if self.known.insert(name.value.clone()) {
            self.loops.push(name.clone());
        }
    }

    /// Reads the statement into `decl`'s body, loops and attribute bindings.
    pub(super) fn statement(mut self, tokens: &mut Tokens, decl: &mut OpDecl) -> Option<()> {
        let start = tokens.span();
        let targets = tokens.separated(|tokens| {
            let name = tokens.name("an output")?;
            self.access(tokens, name, decl)
        })?;
        let equals = tokens.span();
        tokens.expect("=")?;
        let mut remaining = targets.iter();
        let values = tokens.separated(|tokens| {
            let target = remaining.next().unwrap_or(&targets[0]);
            self.expression(tokens, &target.name, decl, 1)
        })?;
        tokens.expect(";")?;
        if values.len() != targets.len() {
            let (left, right) = (counted(targets.len(), "output"), counted(values.len(), "value"));
            tokens.diagnostics.error(equals, format!("this assigns {right} to {left}"));
            return None;
        }
        let position = |target: &Access| {
            decl.operands.iter().position(|operand| operand.name.value == target.name.value)
        };
        if !targets.iter().filter_map(position).is_sorted() {
            tokens.diagnostics
                .error(start, "the outputs are not in the order of their declaration")
                .help("MLIR matches them by position, not by name, so this order would swap them there");
        }
        let mut statements: Vec<_> = targets
            .into_iter()
            .zip(values)
            .map(|(target, value)| Statement::Assign(target, value))
            .collect();
        statements.extend(self.shape_only_input(decl));
        decl.body = Some(tokens.since(start).with(statements));
        (decl.loops, decl.reductions) = (Some(self.loops), Some(self.reductions));
        Some(())
    }

    fn shape_only_input(&mut self, decl: &OpDecl) -> Option<Statement> {
        let mut unmentioned = decl.operands.iter().filter(|operand| {
            operand.role == Role::Input && !self.mentioned.contains(&operand.name.value)
        });
        let name = unmentioned.next().filter(|_| unmentioned.next().is_none())?.name.clone();
        let loops = self.first_list.take().filter(|loops| !loops.is_empty())?;
        let span = loops[0].span.to(loops[loops.len() - 1].span);
        let subscripts = Some(span.with(loops.into_iter().map(Formula::Text).collect()));
        Some(Statement::Extents(Access { name, subscripts }))
    }

    fn access(&mut self, tokens: &mut Tokens, name: Name, decl: &mut OpDecl) -> Option<Access> {
        self.mentioned.insert(name.value.clone());
        let start = tokens.span();
        let formulas = tokens.list(["(", ")"], |tokens| {
            tokens.formula(|tokens, name| {
                let attribute =
                    decl.attributes.iter_mut().find(|attribute| attribute.name.value == name.value);
                if let Some(AttributeDeclKind::Numbers(numbers)) =
                    attribute.map(|attribute| &mut attribute.kind)
                {
                    return bind_element(tokens, &name, numbers);
                }
                self.see_loop(&name);
                Some(name.value)
            })
        })?;
        Some(Access { name, subscripts: Some(tokens.since(start).with(formulas)) })
    }

    fn expression(
        &mut self,
        tokens: &mut Tokens,
        target: &Name,
        decl: &mut OpDecl,
        depth: usize,
    ) -> Option<Expr> {
        let name = tokens.name("a tensor or a function")?;
        let start = name.span;
        tokens
            .diagnostics
            .within_limit(start, depth, MAX_NESTING, "levels of nesting")
            .then_some(())?;
        let tensors = decl.operands.iter().map(|operand| operand.name.value.as_str());
        if tensors.clone().any(|tensor| tensor == name.value) {
            let access = self.access(tokens, name, decl)?;
            return Some(tokens.since(start).with(ExprKind::Access(access)));
        }
        let Some((_, meaning)) = functions::all().find(|(known, _)| *known == name.value) else {
            let error = tokens.diagnostics.unknown(
                "tensor or function",
                &name,
                tensors.chain(functions::all().map(|(name, _)| name)),
            );
            error.help.get_or_insert_with(|| {
                "functions have names such as `AddFOp` or `std_addf`".to_owned()
            });
            return None;
        };
        let reduces = tokens.peek() == "<";
        let loops = if reduces {
            tokens.list(["<", ">"], |tokens| tokens.name("a loop"))?
        } else {
            Vec::new()
        };
        loops.iter().for_each(|name| self.see_loop(name));
        self.reductions.extend(loops.iter().cloned());
        self.first_list.get_or_insert(loops);
        let mut arguments =
            tokens.list(["(", ")"], |tokens| self.expression(tokens, target, decl, depth + 1))?;
        // LLVM 12 leaves the accumulator unwritten.
        if reduces
            && arguments.len() == 1
            && matches!(meaning, Meaning::Call(function) if function.kind() == FunctionKind::Binary)
        {
            arguments.insert(0, Access::bare(target.clone()));
        }
        let function = match meaning {
            Meaning::Call(function) => function,
            Meaning::SignExtendTo32 => {
                arguments.insert(0, Access::bare(start.with("I32".to_owned())));
                Function::CastSigned
            }
            Meaning::Compare(comparison) => {
                let sides = arguments.into_boxed_slice().try_into();
                let sides = sides
                    .map_err(|_| {
                        tokens.diagnostics.error(start, format!("`{}` takes 2 values", name.value))
                    })
                    .ok()?;
                return Some(start.with(ExprKind::Compare(comparison, sides)));
            }
        };
        let name = start.with(function.name().to_owned());
        Some(start.with(ExprKind::Call(Call {
            name,
            namespace: Namespace::Functions,
            kind: None,
            arguments,
        })))
    }
}

/// Reads the indices after an attribute's name, and gives that element a symbol.
fn bind_element(tokens: &mut Tokens, name: &Name, numbers: &mut NumbersDecl) -> Option<String> {
    let indices =
        if tokens.peek() == "[" { tokens.list(["[", "]"], Tokens::integer)? } else { Vec::new() };
    let span = tokens.since(name.span);
    let (layout, element) = &numbers.ty.as_ref()?.value;
    let sizes = if let Layout::Dense(sizes) = layout { sizes.as_slice() } else { &[] };
    let count = layout.count().unwrap_or(0);
    let fault = if *layout == Layout::List || element.is_float() {
        format!("`{}` is no fixed number of integers, so no subscript can use it", name.value)
    } else if indices.len() != sizes.len() {
        format!(
            "`{}` has {}, but is indexed with {}",
            name.value,
            counted(sizes.len(), "dimension"),
            indices.len()
        )
    } else if indices.iter().zip(sizes).any(|(index, size)| index >= size) {
        format!("this is past the end of `{}`", name.value)
    } else {
        tokens
            .diagnostics
            .within_limit(span, count, MAX_SYMBOLS, "numbers in an attribute")
            .then_some(())?;
        let position =
            indices.iter().zip(sizes).fold(0, |position, (index, size)| position * size + index);
        let symbol = if sizes.is_empty() {
            name.value.clone()
        } else {
            format!("{}_at_{position}", name.value)
        };
        numbers.binds.resize(count, span.with("_".to_owned()));
        numbers.binds[position] = span.with(symbol.clone());
        return Some(symbol);
    };
    tokens.diagnostics.error(span, fault);
    None
}
