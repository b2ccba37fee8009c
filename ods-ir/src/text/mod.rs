//! MLIR's text, in and out.

mod aliases;
mod lexer;
mod output;
mod parse_alias;
mod parse_attr;
mod parse_dialect;
mod parse_elements;
mod parse_location;
mod parse_number;
mod parse_resources;
mod parse_type;
mod parser;
mod print_attr;
mod print_elements;
mod print_location;
mod print_type;
mod printer;

pub use lexer::{Token, TokenKind};
pub use parser::Parser;
pub use printer::{PrintOptions, Printer};
