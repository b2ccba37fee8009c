//! The limits on input. Each is far above real use, and an error names the one that was passed.

/// How deeply regions may nest, those of modules and functions included.
pub const MAX_REGION_DEPTH: usize = 300;

/// How deeply types, attributes and locations may nest in one another, aliases expanded.
pub const MAX_NESTING: usize = 256;

/// The most dimensions that a tensor, memref or vector may have.
pub const MAX_RANK: usize = 64;

/// The most bits that an integer type may have.
pub const MAX_INTEGER_WIDTH: u32 = 65_536;

/// The most bytes that a source file may have.
pub const MAX_FILE_SIZE: usize = 1 << 31;

/// How many bytes the uses of aliases in any file may stand for.
pub const MAX_ALIAS_EXPANSION: usize = 1 << 24;

/// How much each byte of a file adds to [`MAX_ALIAS_EXPANSION`].
pub const ALIAS_EXPANSION_PER_BYTE: usize = 64;

/// How many times its own length a literal may take in memory, beyond [`MAX_ALIAS_EXPANSION`].
/// Only lists of very wide integers come near it.
pub const LITERAL_EXPANSION_PER_BYTE: usize = 64;
