//! Reading ops, blocks and regions.

use std::ops::{Deref, DerefMut};

use smallvec::SmallVec;

use super::scopes::Scopes;
use super::{OperandName, OperandNames, ParsedOp};
use crate::builtin::ModuleOp;
use crate::limits::MAX_REGION_DEPTH;
use crate::{
    Block, Builder, Context, InsertionPoint, Location, Op, OpDef, Parser, Region, Result, Syntax,
    TokenKind, Trait, Type, Value, ValueList, counted, suggest,
};

/// A block argument as the text declares it.
#[derive(Clone, Copy, Debug)]
pub struct Argument {
    /// Its name.
    pub name: OperandName,
    /// Its type.
    pub ty: Type,
    /// The `loc(...)` after it. Without one, it is located where its name stands.
    pub location: Option<Location>,
}

/// A [`Parser`] that also reads values, regions and successors: what hand-written syntax is given.
pub struct OpParser<'a> {
    parser: Parser<'a>,
    pub(super) scopes: Scopes<'a>,
    /// The innermost op that is being read in its custom form.
    current: Option<&'static OpDef>,
    /// Regions that no op owns yet, to be freed if the parse fails.
    loose_regions: Vec<Region>,
    /// Reused from op to op. They are boxed to keep them off the stack as regions nest.
    #[allow(clippy::vec_box, reason = "each is taken out and put back, which must be cheap")]
    spare: Vec<Box<ParsedOp>>,
}

/// The names before an op's `=`, each with its number of results.
type ResultNames = SmallVec<[(OperandName, u32); 2]>;

impl Context {
    /// Reads and verifies a file of ops. They come back inside a module, which is the file's own if
    /// it has just one. `file` is the name that errors give.
    ///
    /// ```
    /// let mut ctx = ods_ir::Context::new();
    /// let module = ctx.parse("empty.mlir", "module @m {}")?;
    /// assert_eq!(module.display(&ctx).to_string(), "module @m {\n}");
    /// # Ok::<(), ods_ir::Error>(())
    /// ```
    pub fn parse(&mut self, file: &str, text: &str) -> Result<ModuleOp> {
        let module = self.parse_unverified(file, text, 1)?;
        module.verify(self).inspect_err(|_| self.destroy_op(*module))?;
        Ok(module)
    }

    /// Reads text that starts on line `first_line` of its file. [Verify](Op::verify) the result
    /// before you print or transform it.
    pub fn parse_unverified(
        &mut self,
        file: &str,
        text: &str,
        first_line: u32,
    ) -> Result<ModuleOp> {
        let parser = Parser::new(self, file, text, first_line)?;
        let scopes = Scopes::new(parser.source);
        let mut parser = OpParser {
            parser,
            scopes,
            current: None,
            loose_regions: Vec::new(),
            spare: Vec::new(),
        };
        let parsed = parser.file(file);
        let OpParser { mut parser, scopes, loose_regions, .. } = parser;
        let ctx = parser.ctx_mut();
        for region in loose_regions {
            if region.is_live(ctx) && region.parent_op(ctx).is_none() {
                ctx.destroy_region(region);
            }
        }
        scopes.abandon(ctx);
        parsed
    }
}

impl<'a> OpParser<'a> {
    fn file(&mut self, file: &str) -> Result<ModuleOp> {
        let region = self.loose_region();
        let block = self.append_block(region);
        self.scopes.enter();
        let mut first_op = None;
        while !self.at(TokenKind::Eof) {
            if !self.top_level_item()? {
                first_op.get_or_insert(self.op(block)?);
            }
        }
        self.scopes.check_all_defined(&self.parser)?;
        self.scopes.leave(&self.parser)?;
        self.parser.finish()?;
        let ctx = self.ctx_mut();
        let only = first_op.filter(|op| op.next(ctx).is_none());
        if let Some(module) = only.and_then(|op| op.cast::<ModuleOp>(ctx)) {
            module.detach(ctx);
            return Ok(module);
        }
        let location = ctx.file_location(file, 0, 0);
        ModuleOp::around(ctx, region, location)
    }

    fn op(&mut self, block: Block) -> Result<Op> {
        let mut names = ResultNames::new();
        self.result_names(&mut names)?;
        let at = self.peek().start;
        let mut parsed = self.spare.pop().unwrap_or_else(|| Box::new(ParsedOp::new()));
        let owned_before = self.loose_regions.len();
        let is_generic = self.at(TokenKind::String);
        let read =
            if is_generic { self.generic_op(&mut parsed) } else { self.custom_op(&mut parsed) };
        // Regions nest through this frame, so all else happens in one that is not on the stack then.
        let op = self.create(read, &mut parsed, is_generic, (block, at))?;
        parsed.clear();
        self.spare.push(parsed);
        let ctx = self.parser.ctx();
        if self.loose_regions[owned_before..].iter().all(|region| region.parent_op(ctx).is_some()) {
            self.loose_regions.truncate(owned_before);
        }
        self.bind_results(op, &names)?;
        Ok(op)
    }

    fn custom_op(&mut self, parsed: &mut ParsedOp) -> Result {
        let def = self.op_name()?;
        parsed.state.set_def(def);
        let outer = self.current.replace(def);
        let read = match def.syntax {
            Syntax::Format(format) => self.elements(format.elements, parsed),
            Syntax::Custom { parse, .. } => parse(self, parsed),
            Syntax::Generic => {
                Err(crate::Error::new("has no custom form: write its name in quotes"))
            }
        };
        self.current = outer;
        read
    }

    /// Reads the name of a loaded op, without quotes.
    pub fn op_name(&mut self) -> Result<&'static OpDef> {
        let token = self.peek();
        if token.kind != TokenKind::BareId {
            return Err(self.error("expected an op"));
        }
        let name = self.text(token);
        let found = self.ctx().op_def(name).or_else(|| {
            let dialect = self.current.map_or("builtin", OpDef::default_dialect);
            self.ctx().op_def_in(dialect, name)
        });
        let def = found.ok_or_else(|| self.unknown_op(token.start, name))?;
        self.bump();
        Ok(def)
    }

    #[cold]
    pub(super) fn unknown_op(&self, at: usize, name: &str) -> crate::Error {
        let known: Vec<String> = self.ctx().op_defs().iter().map(ToString::to_string).collect();
        let hint = match name.split_once('.') {
            Some((dialect, _)) if self.ctx().dialect(dialect).is_none() => {
                format!(": the dialect '{dialect}' is not loaded")
            }
            _ => suggest(name, &known),
        };
        self.error_at(at, format!("unknown op '{name}'{hint}"))
    }

    #[inline(never)]
    fn create(
        &mut self,
        read: Result,
        parsed: &mut ParsedOp,
        is_generic: bool,
        (block, at): (Block, usize),
    ) -> Result<Op> {
        let (def, written) = (parsed.def(), self.location_at(at));
        let inferred = match def.syntax {
            Syntax::Format(format) if !is_generic => format.inferred,
            _ => &[],
        };
        let completed = read.and_then(|()| parsed.complete(self.ctx_mut(), inferred));
        completed.map_err(|error| def.locate(self.ctx(), written, error))?;
        for (&name, &ty) in parsed.operands.items.iter().zip(&parsed.operand_types.items) {
            parsed.state.operands.push(self.scopes.resolve(&mut self.parser, name, ty)?);
        }
        let location = self.optional_location()?;
        let ctx = self.ctx_mut();
        let op = ctx.create_op(&mut parsed.state, written)?;
        op.move_to(ctx, InsertionPoint::End(block));
        if let Some(location) = location {
            op.set_location(ctx, location);
        }
        if !is_generic && !def.regions.is_empty() {
            let completed = Builder::before(ctx, op).complete_parsed(op);
            completed.map_err(|error| def.locate(ctx, written, error))?;
        }
        Ok(op)
    }

    fn result_names(&mut self, names: &mut ResultNames) -> Result {
        if !self.at_operand() {
            return Ok(());
        }
        loop {
            let name = self.argument_name()?;
            let mut count = 1;
            if self.eat(TokenKind::Colon) {
                let at = self.peek().start;
                let written = u32::try_from(self.integer()?).ok().filter(|&count| count > 0);
                count = written
                    .ok_or_else(|| self.error_at(at, "a name stands for at least one result"))?;
            }
            names.push((name, count));
            if !self.eat(TokenKind::Comma) {
                return self.expect(TokenKind::Equal).map(drop);
            }
        }
    }

    fn bind_results(&mut self, op: Op, names: &ResultNames) -> Result {
        let Some((first, _)) = names.first() else { return Ok(()) };
        let named: u64 = names.iter().map(|&(_, count)| u64::from(count)).sum();
        let results = op.results(self.ctx()).len();
        if named != results as u64 {
            let message = format!(
                "'{}' op has {}, but {named} are named",
                op.name(self.ctx()),
                counted(results, "result")
            );
            return Err(self.error_at(first.start as usize, message));
        }
        let mut next = 0;
        for &(name, count) in names {
            let first = op.results(self.ctx())[next];
            self.scopes.define(&mut self.parser, name, first, count)?;
            next += count as usize;
        }
        Ok(())
    }

    /// Whether a value's name is next.
    #[inline]
    pub fn at_operand(&self) -> bool {
        self.at(TokenKind::PercentId)
    }

    /// Reads the name that a value is being given, such as `%i`.
    #[inline]
    pub fn argument_name(&mut self) -> Result<OperandName> {
        let token = self.expect(TokenKind::PercentId)?;
        Ok(OperandName { start: token.start as u32, end: token.end as u32, member: 0 })
    }

    /// Reads a use of a value, such as `%x` or `%pair#1`.
    #[inline]
    pub fn operand(&mut self) -> Result<OperandName> {
        let mut name = self.argument_name()?;
        if self.at(TokenKind::HashId) {
            let number = self.text(self.peek())[1..].parse();
            name.member = number.map_err(|_| self.error("expected a result's number after '#'"))?;
            self.bump();
        }
        Ok(name)
    }

    /// Reads any number of operands, with commas between them.
    pub fn operands(&mut self) -> Result<OperandNames> {
        let mut names = OperandNames::new();
        let mut more = self.at_operand();
        while more {
            names.push(self.operand()?);
            more = self.eat(TokenKind::Comma);
        }
        Ok(names)
    }

    /// Reads items in round brackets, with commas between them.
    pub fn parenthesized(&mut self, mut item: impl FnMut(&mut Self) -> Result) -> Result {
        self.expect(TokenKind::LParen)?;
        let mut more = !self.at(TokenKind::RParen);
        while more {
            item(self)?;
            more = self.eat(TokenKind::Comma);
        }
        self.expect(TokenKind::RParen).map(drop)
    }

    /// Reads `%name: type`, and a location if one follows.
    pub fn argument(&mut self) -> Result<Argument> {
        let name = self.argument_name()?;
        self.expect(TokenKind::Colon)?;
        Ok(Argument { name, ty: self.ty()?, location: self.optional_location()? })
    }

    /// Reads a block's label, such as `^bb1`.
    pub fn successor(&mut self) -> Result<Block> {
        let token = self.expect(TokenKind::CaretId)?;
        let name = self.parser.text(token);
        Ok(self.scopes.label(self.parser.ctx_mut(), name, token.start, false).0)
    }

    /// Whether a region, or a dictionary, is next.
    pub fn at_region(&self) -> bool {
        self.at(TokenKind::LBrace)
    }

    /// Reads a region. `arguments` are those of its first block, if the op's syntax declared them
    /// before it. An op whose regions have a single block gets one even from `{}`.
    pub fn region(&mut self, arguments: &[Argument]) -> Result<Region> {
        let region = self.written_region(arguments)?;
        if region.entry(self.ctx()).is_none()
            && self.current.is_some_and(|def| def.has(Trait::SingleBlock))
        {
            self.append_block(region);
        }
        Ok(region)
    }

    /// Builds a region that the text leaves out. It has one block, with arguments of these types.
    pub fn build_region(
        &mut self,
        argument_types: &[Type],
        body: impl FnOnce(&mut Builder<'_>, &[Value]) -> Result,
    ) -> Result<Region> {
        let (region, location) = (self.loose_region(), self.location());
        let mut b = Builder::new(self.ctx_mut());
        b.set_location(location);
        let block = b.append_block(region, argument_types);
        let arguments = ValueList::from_slice(block.arguments(&b));
        body(&mut b.at(InsertionPoint::End(block)), &arguments)?;
        Ok(region)
    }

    fn loose_region(&mut self) -> Region {
        let region = self.ctx_mut().create_region();
        self.loose_regions.push(region);
        region
    }

    fn append_block(&mut self, region: Region) -> Block {
        Builder::new(self.ctx_mut()).append_block(region, &[])
    }

    pub(super) fn written_region(&mut self, arguments: &[Argument]) -> Result<Region> {
        let (region, mut block) = self.open_region(arguments)?;
        while !self.eat(TokenKind::RBrace) {
            match block {
                Some(block) if !self.at(TokenKind::CaretId) => drop(self.op(block)?),
                _ => block = Some(self.next_block(region)?),
            }
        }
        self.scopes.leave(&self.parser)?;
        Ok(region)
    }

    fn open_region(&mut self, arguments: &[Argument]) -> Result<(Region, Option<Block>)> {
        if self.scopes.depth() > MAX_REGION_DEPTH {
            return Err(
                self.error(format!("regions nest past the limit of {MAX_REGION_DEPTH} levels"))
            );
        }
        self.expect(TokenKind::LBrace)?;
        self.scopes.enter();
        let region = self.loose_region();
        if arguments.is_empty() {
            return Ok((region, None));
        }
        if self.at(TokenKind::CaretId) {
            return Err(self.error(
                "this block's arguments are declared before the region, so it takes no label",
            ));
        }
        let entry = self.append_block(region);
        arguments.iter().try_for_each(|&argument| self.declare(entry, argument))?;
        Ok((region, Some(entry)))
    }

    /// Starts a block at its label. Only the first block of a region can do without one.
    fn next_block(&mut self, region: Region) -> Result<Block> {
        if !self.at(TokenKind::CaretId) {
            return Ok(self.append_block(region));
        }
        let token = self.bump();
        let (name, at) = (self.parser.text(token), token.start);
        let (block, was_defined) = self.scopes.label(self.parser.ctx_mut(), name, at, true);
        if was_defined {
            return Err(self.error_at(at, format!("the block {name} is defined twice")));
        }
        region.push_block(self.ctx_mut(), block);
        if self.at(TokenKind::LParen) {
            self.parenthesized(|p| p.argument().and_then(|argument| p.declare(block, argument)))?;
        }
        self.expect(TokenKind::Colon)?;
        Ok(block)
    }

    fn declare(&mut self, block: Block, Argument { name, ty, location }: Argument) -> Result {
        let location = location.unwrap_or_else(|| self.location_at(name.start as usize));
        let value = block.add_argument(self.ctx_mut(), ty, location);
        self.scopes.define(&mut self.parser, name, value, 1)
    }
}

impl<'a> Deref for OpParser<'a> {
    type Target = Parser<'a>;

    #[inline]
    fn deref(&self) -> &Parser<'a> {
        &self.parser
    }
}

impl DerefMut for OpParser<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.parser
    }
}
