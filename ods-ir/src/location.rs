//! Where ops come from.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::{Attr, AttrKind, Context, Name, Position};

/// Where an op or a block argument comes from. Parsing makes one without storing anything.
///
/// Two locations that differ may still mean one place: compare their [attributes](Self::to_attr).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Location {
    /// The number of a parsed file, or one of the two marks below.
    source: u32,
    /// A byte offset in the file, or the number of what the mark says.
    offset: u32,
}

/// The location is an attribute.
const ATTR: u32 = u32::MAX;
/// The location is an alias that was used before its definition.
const FORWARD: u32 = u32::MAX - 1;

/// What a location attribute is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum LocationKind {
    /// `unknown`
    Unknown,
    /// `"file":1:2`, or `"file":1:2 to 3:4`.
    File {
        /// The file's name.
        file: Name,
        /// The first line and column.
        start: (u32, u32),
        /// The last line and column. For a point, the same as `start`.
        end: (u32, u32),
    },
    /// `"name"(inner)`
    Name(Name, Attr),
    /// `callsite(callee at caller)`
    CallSite {
        /// The place in what was called.
        callee: Attr,
        /// The place of the call.
        caller: Attr,
    },
    /// `fused<metadata>[locations]`
    Fused(Option<Attr>, Box<[Attr]>),
}

impl LocationKind {
    pub(crate) fn for_each_part(&self, visit: &mut dyn FnMut(&Attr)) {
        match self {
            Self::Unknown | Self::File { .. } | Self::Name(_, Attr::UNKNOWN_LOCATION) => {}
            Self::Name(_, inner) => visit(inner),
            Self::CallSite { callee, caller } => [callee, caller].into_iter().for_each(visit),
            Self::Fused(metadata, locations) => metadata.iter().chain(locations).for_each(visit),
        }
    }
}

/// What turns the offsets in parsed files into lines and columns. The texts are not kept.
#[derive(Default)]
pub(crate) struct Sources {
    files: Vec<Source>,
    /// What each alias that was used before its definition came to mean.
    forward: Vec<Attr>,
}

struct Source {
    name: Arc<str>,
    first_line: u32,
    line_starts: Box<[u32]>,
}

impl Sources {
    /// Adds a text of under 4 GiB, and gives the location of its start.
    pub(crate) fn add(&mut self, name: &str, text: &str, first_line: u32) -> Location {
        let breaks = memchr::memchr_iter(b'\n', text.as_bytes()).map(|offset| offset as u32 + 1);
        let line_starts = std::iter::once(0).chain(breaks).collect();
        self.files.push(Source { name: name.into(), first_line, line_starts });
        Location { source: self.files.len() as u32 - 1, offset: 0 }
    }

    /// A location that is unknown until it is [defined](Self::define).
    pub(crate) fn declare(&mut self) -> Location {
        self.forward.push(Attr::UNKNOWN_LOCATION);
        Location { source: FORWARD, offset: self.forward.len() as u32 - 1 }
    }

    pub(crate) fn define(&mut self, declared: Location, attr: Attr) {
        self.forward[declared.offset as usize] = attr;
    }
}

impl Default for Location {
    fn default() -> Self {
        Self::UNKNOWN
    }
}

impl Location {
    /// `loc(unknown)`, in every context.
    pub const UNKNOWN: Self = Self::from_attr(Attr::UNKNOWN_LOCATION);

    /// The location that an attribute of kind [`AttrKind::Location`] holds.
    #[inline]
    pub const fn from_attr(attr: Attr) -> Self {
        Self { source: ATTR, offset: attr.index() }
    }

    /// Another place in the same parsed file.
    #[inline]
    pub(crate) fn with_offset(self, offset: usize) -> Self {
        Self { offset: offset as u32, ..self }
    }

    fn stored_attr(self, ctx: &Context) -> Option<Attr> {
        match self.source {
            ATTR => Some(Attr::from_index(self.offset)),
            FORWARD => Some(ctx.tables.sources.forward[self.offset as usize]),
            _ => None,
        }
    }

    /// The location as an attribute.
    pub fn to_attr(self, ctx: &Context) -> Attr {
        if let Some(attr) = self.stored_attr(ctx) {
            return attr;
        }
        let position = self.source_position(ctx);
        ctx.file_location(&position.file, position.line, position.column).to_attr(ctx)
    }

    /// The first file, line and column that the location names.
    pub fn position(self, ctx: &Context) -> Option<Position> {
        let Some(attr) = self.stored_attr(ctx) else { return Some(self.source_position(ctx)) };
        let (mut pending, mut seen) = (vec![attr], FxHashSet::default());
        while let Some(attr) = pending.pop() {
            let AttrKind::Location(kind) = attr.kind(ctx) else { continue };
            if let LocationKind::File { file, start: (line, column), .. } = *kind {
                return Some(Position { file: file.as_str(ctx).into(), line, column });
            }
            let first = pending.len();
            kind.for_each_part(&mut |&part| pending.extend(seen.insert(part).then_some(part)));
            pending[first..].reverse();
        }
        None
    }

    fn source_position(self, ctx: &Context) -> Position {
        let source = &ctx.tables.sources.files[self.source as usize];
        let index = source.line_starts.partition_point(|&start| start <= self.offset) - 1;
        let line = source.first_line.saturating_add(index as u32);
        let column = self.offset - source.line_starts[index] + 1;
        Position { file: source.name.clone(), line, column }
    }
}

impl Context {
    pub(crate) fn location_attr(&self, kind: LocationKind) -> Attr {
        self.intern_attr(AttrKind::Location(kind))
    }

    /// `loc("file":line:column)`
    pub fn file_location(&self, file: &str, line: u32, column: u32) -> Location {
        let (file, start) = (self.name(file), (line, column));
        Location::from_attr(self.location_attr(LocationKind::File { file, start, end: start }))
    }

    /// `loc("name"(inner))`
    pub fn name_location(&self, name: &str, inner: Location) -> Location {
        let kind = LocationKind::Name(self.name(name), inner.to_attr(self));
        Location::from_attr(self.location_attr(kind))
    }

    /// One location for several. Unknown and repeated ones are dropped, and those that are fused
    /// with the same metadata are opened.
    pub fn fused_location(&self, locations: &[Location], metadata: Option<Attr>) -> Location {
        let (mut kept, mut seen) = (Vec::new(), FxHashSet::default());
        for attr in locations.iter().map(|location| location.to_attr(self)) {
            let parts = match attr.kind(self) {
                AttrKind::Location(LocationKind::Fused(inner, parts)) if *inner == metadata => {
                    parts
                }
                AttrKind::Location(LocationKind::Unknown) => continue,
                _ => std::slice::from_ref(&attr),
            };
            kept.extend(parts.iter().filter(|&&part| seen.insert(part)));
        }
        if kept.is_empty() {
            kept.push(Attr::UNKNOWN_LOCATION);
        }
        Location::from_attr(match (metadata, &kept[..]) {
            (None, &[only]) => only,
            _ => self.location_attr(LocationKind::Fused(metadata, kept.into())),
        })
    }
}
