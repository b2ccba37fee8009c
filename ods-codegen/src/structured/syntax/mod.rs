//! The comprehension language, for the bodies of short YAML and of `#[structured_op]` alike.
//!
//! ```
//! use ods_codegen::structured::{Diagnostics, Span, syntax};
//!
//! let text = "y[m] += cast(U, a[m, k]) * cast(U, x[k])";
//! let mut diagnostics = Diagnostics::default();
//! let body = syntax::body(Span::new(0, 0..text.len()).with(text), &mut diagnostics);
//! assert_eq!(body.map(|body| body.value.len()), Some(1));
//! ```

mod cursor;
mod number;
mod statement;

pub use number::mlir_constant;
pub(crate) use number::word_as_number;

use super::decl::{Formula, Name, Shape, Statement};
use super::model::{Layout, ScalarType};
use super::{Diagnostics, Spanned};
use cursor::Cursor;

/// Reads statements. After a slip it goes on at the next `;` or line, to report the rest.
pub fn body(text: Spanned<&str>, diagnostics: &mut Diagnostics) -> Option<Spanned<Vec<Statement>>> {
    let span = text.span;
    Cursor::new(text, diagnostics).statements().map(|statements| span.with(statements))
}

/// Reads an operand's type: `T[M, N]`, `T[*]` for any rank, or `T` for a scalar.
pub fn operand_type(
    text: Spanned<&str>,
    diagnostics: &mut Diagnostics,
) -> Option<(Name, Spanned<Shape>)> {
    if text.value.contains(['<', '?']) {
        diagnostics
            .error(text.span, "a spec does not write types as IR does")
            .help("write the element type, then a name for each size, as in `f32[M, N]`");
        return None;
    }
    let mut cursor = Cursor::new(text, diagnostics);
    let element = cursor.name("a type, as in `T[M, N]`")?;
    let start = cursor.offset();
    let shape = if !cursor.eat("[") {
        Some(Shape::Unstated)
    } else if cursor.eat("*") {
        cursor.expect("]").map(|()| Shape::AnyRank)
    } else {
        cursor.formulas().map(Shape::Sizes)
    };
    let span = cursor.since(start);
    let shape = shape.filter(|_| cursor.finish());
    Some((element, span.with(shape.unwrap_or_else(|| Shape::Sizes(vec![Formula::Faulty(span)])))))
}

/// Reads one affine expression.
pub fn formula(text: Spanned<&str>, diagnostics: &mut Diagnostics) -> Formula {
    let faulty = Formula::Faulty(text.span);
    let mut cursor = Cursor::new(text, diagnostics);
    cursor.formula().filter(|_| cursor.finish()).unwrap_or(faulty)
}

/// Reads the type of an attribute of numbers: `i64`, `2x3xi32` or `f32[]`.
pub fn attribute_type(
    text: Spanned<&str>,
    diagnostics: &mut Diagnostics,
) -> Option<Spanned<(Layout, ScalarType)>> {
    let compact: String = text.value.split_whitespace().collect();
    let (layout, element) = match (compact.strip_suffix("[]"), compact.rsplit_once('x')) {
        (Some(element), _) => (Some(Layout::List), element),
        (None, Some((sizes, element))) => {
            let sizes = sizes.split('x').map(|size| size.parse().ok()).collect::<Option<_>>();
            (sizes.map(Layout::Dense), element)
        }
        (None, None) => (Some(Layout::Scalar), compact.as_str()),
    };
    let element = ScalarType::named(element)
        .filter(|element| matches!(element, ScalarType::Integer(32 | 64) | ScalarType::F32));
    let ty = layout.zip(element);
    if ty.is_none() {
        diagnostics
            .error(text.span, format!("`{}` is not an attribute type", text.value))
            .help("attributes hold `i32`, `i64` or `f32`: one (`i64`), a fixed number (`2x3xi32`) or a list (`f32[]`)");
    }
    ty.map(|ty| text.span.with(ty))
}
