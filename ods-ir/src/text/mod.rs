//! MLIR's text, in and out.

mod aliases;
mod lexer;
mod op_parser;
mod op_printer;
mod output;
mod parse_alias;
mod parse_attr;
mod parse_dialect;
mod parse_elements;
mod parse_format;
mod parse_generic;
mod parse_location;
mod parse_number;
mod parse_resources;
mod parse_type;
mod parsed_op;
mod parser;
mod print_attr;
mod print_elements;
mod print_format;
mod print_generic;
mod print_location;
mod print_type;
mod printer;
mod recent;
mod scopes;
mod value_names;

pub use lexer::{Token, TokenKind};
pub use op_parser::{Argument, OpParser};
pub use op_printer::{OpPrinter, RegionStyle};
pub use parsed_op::{OperandName, OperandNames, ParsedOp};
pub use parser::Parser;
pub use printer::{PrintOptions, Printer};
