//! OpDSL's form, as MLIR 22 reads it. The doc comments are also descriptions in the JSON Schema.

mod arguments;
mod convert;
mod maps;

use ods_codegen::structured::Diagnostics;
use serde::Deserialize;

use super::fields::{At, Nested, Text};
use super::tree::{Kind, Node};

/// Gives each type what reading it and describing it take.
macro_rules! schema {
    ($($item:item)*) => {$(
        #[derive(Deserialize)]
        #[cfg_attr(feature = "command", derive(schemars::JsonSchema))]
        #[serde(deny_unknown_fields, rename_all = "snake_case")]
        $item
    )*};
}

schema! {
    /// An op in the form that MLIR's OpDSL writes.
    #[cfg_attr(feature = "command", schemars(rename = "OpDslOp"))]
    pub(super) struct Document {
        metadata: Metadata,
        structured_op: Structure,
    }

    struct Metadata {
        /// The name in IR, without the dialect.
        name: Text,
        /// The name of the Rust struct.
        cpp_class_name: Text,
        /// Plain text. The first paragraph is the summary.
        doc: Option<String>,
        /// `LinalgContractionOpInterface`, `LinalgConvolutionOpInterface` or `LinalgFillOpInterface`.
        #[serde(default)]
        implements: Vec<Text>,
        /// `hasVerifier` or `hasCanonicalizer`.
        #[serde(default)]
        defines: Vec<Text>,
    }

    struct Structure {
        /// Inputs, then outputs, then attributes.
        args: Vec<Argument>,
        indexing_maps: IndexingMaps,
        /// One for each loop. With none, the op is elementwise at any rank.
        iterator_types: At<Vec<At<IteratorType>>>,
        /// One for each output.
        assignments: At<Vec<Assignment>>,
    }

    struct Argument {
        name: Text,
        kind: ArgumentKind,
        /// A label for an operand's element type, which casts refer to.
        type_var: Option<Text>,
        /// A tensor's sizes. They have no effect.
        shape_map: Option<Text>,
        /// The symbols that an index attribute binds.
        index_attr_map: Option<Text>,
        /// An index attribute's default.
        default_indices: Option<At<Nested>>,
        /// A function attribute's default.
        default_fn: Option<Text>,
    }

    #[derive(Clone, Copy, PartialEq)]
    enum ArgumentKind {
        InputTensor,
        Scalar,
        OutputTensor,
        IndexAttr,
        UnaryFnAttr,
        BinaryFnAttr,
        TernaryFnAttr,
        TypeFnAttr,
    }

    struct IndexingMaps {
        /// An `affine_map<...>` for each operand.
        static_indexing_maps: At<Vec<Text>>,
    }

    #[derive(PartialEq)]
    enum IteratorType {
        Parallel,
        Reduction,
    }

    struct Assignment {
        /// The name of an output.
        arg: Text,
        value: At<Expression>,
    }

    /// It has one of its four keys.
    struct Expression {
        /// The current element of the operand of this name.
        scalar_arg: Option<Text>,
        /// A constant, as in `0.5 : f64`.
        #[cfg_attr(feature = "command", schemars(with = "Option<Nested>"))]
        scalar_const: Option<Text>,
        /// The counter of the loop at this position.
        scalar_index: Option<At<i64>>,
        scalar_fn: Option<At<Box<Application>>>,
    }

    struct Application {
        kind: FunctionKind,
        /// The function.
        fn_name: Option<Text>,
        /// The attribute that holds the function.
        attr_name: Option<Text>,
        /// The type that a cast converts to.
        type_var: Option<Text>,
        operands: Vec<At<Expression>>,
    }

    enum FunctionKind {
        Unary,
        Binary,
        Ternary,
        Type,
    }
}

/// Reports a document in a schema that MLIR has dropped, and says whether this is one.
pub(super) fn refuse_old_schema(document: &Node, diagnostics: &mut Diagnostics) -> bool {
    let arguments = document.get("structured_op").and_then(|structure| structure.get("args"));
    let Some(Kind::List(arguments)) = arguments.map(|arguments| &arguments.kind) else {
        return false;
    };
    let Some(usage) = arguments.iter().find_map(|argument| argument.get("usage")) else {
        return false;
    };
    diagnostics
        .error(usage.span, "this file has the schema of LLVM 13 or 14 (`usage` in place of `kind`), which MLIR has dropped")
        .help("regenerate it from its Python source with a current MLIR:\n`python -m mlir.dialects.linalg.opdsl.dump_oplib --file YOUR_OPS.py`");
    true
}
