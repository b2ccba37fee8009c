//! The most that one op may have. Past a limit, the refusal names it.

/// Levels of nesting in one expression. A sum of `n` terms is `n` deep.
pub const MAX_NESTING: usize = 256;
/// Operations in the body.
pub const MAX_STEPS: usize = 4096;
/// Loops, and also dimensions of one operand or attribute.
pub const MAX_LOOPS: usize = 64;
/// Operands, and also attributes.
pub const MAX_OPERANDS: usize = 64;
/// Symbols, and also numbers in one attribute.
pub const MAX_SYMBOLS: usize = 255;
