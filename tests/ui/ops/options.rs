//! Mistakes in the options of `#[op]`.

use ods_macros::{dialect, op};

#[dialect]
struct Toy;

#[op(name = "x")]
struct NoDialect;

#[op(dialect = Toy)]
struct NoName;

#[op(dialekt = Toy, name = "x")]
struct MisspelledOption;

#[op(dialect = "toy", name = x)]
struct QuotesSwapped;

#[op(dialect = Toy, name = "two words")]
struct BadName;

#[op(dialect = Toy name = "x")]
struct MissingComma;

#[op(dialect = Toy, name = "x", name = "y")]
struct Twice;

#[op(dialect = Toy, name = "x", format = "attr-dict", syntax)]
struct FormatAndSyntax;

#[op(dialect = Toy, name = "x", syntax = parse)]
struct SyntaxWithValue;

#[op(dialect = Toy, name = "x", verify = "check")]
struct HookInQuotes;

#[op(dialect = Toy, name = "x", verify(check))]
struct HookWithList;

#[op(dialect = Toy, name = "x", fold = |_, _| None)]
struct FoldWithoutResult;

#[op(dialect = Toy, name = "x", infer = |_, _| Ok(Default::default()))]
struct InferWithoutResult;

#[op(dialect = Toy, name = "x", traits = Pure)]
struct TraitsWithoutList;

#[op(dialect = Toy, name = "x")]
enum NotAStruct {}

#[op(dialect = Toy, name = "x")]
fn not_a_type() {}

#[op(dialect = Toy, name = "x")]
struct Tuple(Operand<I32>);

#[op(dialect = Toy, name = "x")]
struct Generic<T>;

fn main() {}
