//! What the names of values and blocks mean at the parser's place in the text.

use std::hash::Hasher;

use hashbrown::HashTable;
use rustc_hash::{FxHashMap, FxHasher};

use super::OperandName;
use crate::intern::spread;
use crate::{Block, Context, Error, Parser, Result, Type, Value, ValueOwner, counted};

/// A name for `count` values in a row, from `first` on.
struct Definition {
    hash: u32,
    start: u32,
    end: u32,
    count: u32,
    first: Value,
}

/// A value that was used before its definition.
struct Forward {
    member: u32,
    placeholder: Value,
    used_at: usize,
}

struct Label {
    block: Block,
    defined: bool,
    used_at: usize,
}

struct Scope<'a> {
    first_definition: usize,
    labels: FxHashMap<&'a str, Label>,
}

pub(super) struct Scopes<'a> {
    text: &'a str,
    /// A stack, so that leaving a region forgets its names. The table holds only positions in it,
    /// which keeps a function of a million values within the cache's reach.
    definitions: Vec<Definition>,
    index: HashTable<u32>,
    forward: FxHashMap<&'a str, Vec<Forward>>,
    open: Vec<Scope<'a>>,
}

/// Names that differ in their last two characters, as `%100` to `%199` do, get nearby buckets and
/// different tags. In a large function that saves most cache misses.
#[inline]
fn hash_of(name: &str) -> u32 {
    let (stem, &[tens, units]) = name.as_bytes().split_last_chunk().unwrap_or((&[], &[0, 0]));
    let mut hasher = FxHasher::default();
    hasher.write(stem);
    let number = u32::from(tens) * 10 + u32::from(units);
    // Leaving gaps lets the runs of other stems fall between.
    (hasher.finish() as u32).wrapping_add(number.wrapping_mul(1 << 25 | 5))
}

impl<'a> Scopes<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let (definitions, open) = (Vec::new(), Vec::new());
        Self { text, definitions, index: HashTable::new(), forward: FxHashMap::default(), open }
    }

    pub(super) fn depth(&self) -> usize {
        self.open.len()
    }

    pub(super) fn enter(&mut self) {
        self.open
            .push(Scope { first_definition: self.definitions.len(), labels: FxHashMap::default() });
    }

    pub(super) fn leave(&mut self, parser: &Parser<'a>) -> Result {
        let Some(scope) = self.open.last() else { return Ok(()) };
        let missing = scope.labels.iter().filter(|(_, label)| !label.defined);
        if let Some((name, label)) = missing.min_by_key(|(_, label)| label.used_at) {
            return Err(parser.error_at(label.used_at, format!("this region has no block {name}")));
        }
        let first = scope.first_definition;
        self.open.pop();
        if first == 0 && self.definitions.len() * 8 > self.index.capacity() {
            self.index.clear();
        } else {
            for (position, definition) in self.definitions.iter().enumerate().skip(first) {
                if let Ok(entry) =
                    self.index.find_entry(spread(definition.hash), |&at| at as usize == position)
                {
                    entry.remove();
                }
            }
        }
        self.definitions.truncate(first);
        Ok(())
    }

    fn spelling(&self, name: OperandName) -> &'a str {
        &self.text[name.start as usize..name.end as usize]
    }

    #[inline]
    fn find(&self, spelling: &str, hash: u32) -> Option<&Definition> {
        let matches = |&at: &u32| {
            let found = &self.definitions[at as usize];
            found.hash == hash
                && self.text.as_bytes()[found.start as usize..found.end as usize]
                    == *spelling.as_bytes()
        };
        self.index.find(spread(hash), matches).map(|&at| &self.definitions[at as usize])
    }

    /// Gives a name to `count` values in a row.
    pub(super) fn define(
        &mut self,
        parser: &mut Parser<'a>,
        name: OperandName,
        first: Value,
        count: u32,
    ) -> Result {
        let (spelling, at) = (self.spelling(name), name.start as usize);
        let hash = hash_of(spelling);
        if let Some(earlier) = self.find(spelling, hash) {
            let error = parser.error_at(at, format!("{spelling} is defined twice"));
            return Err(note(
                parser,
                error,
                earlier.start as usize,
                "the first definition is here",
            ));
        }
        let definitions = &mut self.definitions;
        definitions.push(Definition { hash, start: name.start, end: name.end, count, first });
        self.index.insert_unique(spread(hash), definitions.len() as u32 - 1, |&at| {
            spread(definitions[at as usize].hash)
        });
        if self.forward.is_empty() {
            return Ok(());
        }
        while let Some(early) = self.forward.get(spelling).and_then(|uses| uses.last()) {
            let value = member(parser, spelling, (first, count), early.member, early.used_at)?;
            let placeholder = early.placeholder;
            check_type(parser, spelling, value, placeholder.ty(parser.ctx()), early.used_at, at)?;
            placeholder.replace_all_uses(parser.ctx_mut(), value);
            parser.ctx_mut().destroy_placeholder(placeholder);
            self.forward.entry(spelling).or_default().pop();
        }
        self.forward.remove(spelling);
        Ok(())
    }

    /// The value that a name means, or a placeholder if it is not defined yet.
    #[inline]
    pub(super) fn resolve(
        &mut self,
        parser: &mut Parser<'a>,
        name: OperandName,
        ty: Type,
    ) -> Result<Value> {
        let (spelling, at) = (self.spelling(name), name.start as usize);
        let Some(found) = self.find(spelling, hash_of(spelling)) else {
            return self.resolve_forward(parser, name, ty);
        };
        let value = member(parser, spelling, (found.first, found.count), name.member, at)?;
        check_type(parser, spelling, value, ty, at, found.start as usize)?;
        Ok(value)
    }

    #[cold]
    fn resolve_forward(
        &mut self,
        parser: &mut Parser<'a>,
        name: OperandName,
        ty: Type,
    ) -> Result<Value> {
        let (spelling, used_at) = (self.spelling(name), name.start as usize);
        let earlier = self.forward.entry(spelling).or_default();
        match earlier.binary_search_by_key(&name.member, |early| early.member) {
            Ok(found) => {
                let early = &earlier[found];
                check_type(parser, spelling, early.placeholder, ty, used_at, early.used_at)?;
                Ok(early.placeholder)
            }
            Err(place) => {
                let placeholder = parser.ctx_mut().create_placeholder(ty);
                earlier.insert(place, Forward { member: name.member, placeholder, used_at });
                Ok(placeholder)
            }
        }
    }

    /// The block that a label means in the current region, and whether it was defined before.
    pub(super) fn label(
        &mut self,
        ctx: &mut Context,
        name: &'a str,
        at: usize,
        defines: bool,
    ) -> (Block, bool) {
        let scope = self.open.last_mut().expect("ops are parsed inside a scope");
        let label = scope.labels.entry(name).or_insert_with(|| Label {
            block: ctx.create_block(&[], crate::Location::UNKNOWN),
            defined: false,
            used_at: at,
        });
        let was_defined = label.defined;
        label.defined |= defines;
        (label.block, was_defined)
    }

    pub(super) fn check_all_defined(&self, parser: &Parser<'a>) -> Result {
        let uses = self
            .forward
            .iter()
            .flat_map(|(name, uses)| uses.iter().map(move |early| (early.used_at, name)));
        match uses.min() {
            Some((at, name)) => Err(parser.error_at(at, format!("{name} is not defined here"))),
            None => Ok(()),
        }
    }

    /// Frees what a failed parse made and put nowhere.
    pub(super) fn abandon(self, ctx: &mut Context) {
        for early in self.forward.into_values().flatten() {
            ctx.destroy_placeholder(early.placeholder);
        }
        let labels = self.open.into_iter().flat_map(|scope| scope.labels.into_values());
        ctx.free_blocks(labels.filter(|label| !label.defined).map(|label| label.block).collect());
    }
}

#[inline]
fn member(
    parser: &Parser<'_>,
    name: &str,
    (first, count): (Value, u32),
    member: u32,
    at: usize,
) -> Result<Value> {
    if member == 0 {
        return Ok(first);
    }
    match first.owner(parser.ctx()) {
        Some(ValueOwner::Result(op, start)) if member < count => {
            Ok(op.results(parser.ctx())[start + member as usize])
        }
        _ => Err(parser.error_at(
            at,
            format!("{name} names {}, so there is no {name}#{member}", counted(count, "value")),
        )),
    }
}

#[inline]
fn check_type(
    parser: &Parser<'_>,
    name: &str,
    value: Value,
    written: Type,
    at: usize,
    other: usize,
) -> Result {
    let (ctx, actual) = (parser.ctx(), value.ty(parser.ctx()));
    if actual == written {
        return Ok(());
    }
    let (written, actual) = (written.display(ctx), actual.display(ctx));
    let error =
        parser.error_at(at, format!("{name} is used as {written}, but its type is {actual}"));
    Err(note(parser, error, other, "it gets that type here"))
}

#[cold]
fn note(parser: &Parser<'_>, error: Error, at: usize, message: &str) -> Error {
    error.with_note(parser.location_at(at).position(parser.ctx()), message)
}
