//! The structured op that spells out its loops, maps and body.

use ods_ir::constraint::{AnyRankedTensor, AnyShaped, AnyType, StrAttr};
use ods_ir::{
    Attr, AttrConstraint, Context, Enum, Op, OpHandle, OpParser, OpPrinter, RegionStyle, Result,
    TokenKind, Value, bail,
};
use ods_macros::op;
use smallvec::SmallVec;

use super::DESTINATION;
use crate::structured::{self, hooks, syntax};
use crate::{
    DestinationStyle, IndexingMaps, IteratorType, IteratorTypes, Linalg, LoopNest, Structure,
};

/// A loop nest that runs its body at every point, on the elements that the maps select.
#[op(dialect = Linalg, name = "generic", syntax, argument_names,
     traits(RecursiveMemoryEffects, Check(structured::verify)), tables(STRUCTURE, DESTINATION),
     infer = DestinationStyle::result_types, effects = hooks::effects)]
pub struct GenericOp {
    /// Tensors, buffers and scalars that are read.
    inputs: Vec<Operand<AnyType>>,
    /// Tensors or buffers that are written.
    outputs: Vec<Operand<AnyShaped>>,
    /// For each input and output, the map from loop counters to subscripts.
    indexing_maps: Attr<IndexingMaps>,
    /// The type of each loop, outermost first.
    iterator_types: Attr<IteratorTypes>,
    /// A remark for readers.
    doc: Option<Attr<StrAttr>>,
    /// The name of a function that does the same work.
    library_call: Option<Attr<StrAttr>>,
    /// The new value of each output that is a tensor.
    result_tensors: Vec<OpResult<AnyRankedTensor>>,
    /// Takes an element of each operand, and yields an element for each output.
    #[op(blocks = 1, arguments = hooks::arguments)]
    body: Region,
}

const STRUCTURE: Structure = Structure {
    library_call: |ctx, op| GenericOp::wrap(op).library_call(ctx).map(str::to_owned),
    ..Structure::new(loop_nest)
};

fn loop_nest(ctx: &Context, op: Op) -> Result<LoopNest> {
    let op = GenericOp::wrap(op);
    let (maps, kinds) = (op.indexing_maps(ctx), op.iterator_types(ctx));
    Ok(LoopNest { indexing_maps: maps.to_vec(), iterator_types: kinds.to_vec() })
}

/// The attributes of the leading dictionary.
const DECLARED: [&str; 4] = ["doc", "indexing_maps", "iterator_types", "library_call"];

impl GenericOp {
    /// The slots of `indexing_maps` and `iterator_types`.
    pub(crate) const MAPS: usize = 0;
    pub(crate) const ITERATORS: usize = 1;

    fn argument_names(self, ctx: &Context, name: &mut dyn FnMut(Value, &str)) {
        super::payload::name_arguments(ctx, *self, "out", name);
    }

    fn parse(p: &mut OpParser<'_>, op: &mut ParsedGenericOp<'_>) -> Result {
        let dictionary = p.attr()?;
        let ctx = p.ctx();
        let Some(entries) = dictionary.as_dictionary(ctx) else {
            bail!("needs a dictionary with its 'indexing_maps' and 'iterator_types'");
        };
        for &(name, value) in entries {
            let is_words = name.as_str(ctx) == "iterator_types";
            op.set_attr_named(
                ctx,
                name,
                if is_words { iterators_from_words(ctx, value)? } else { value },
            )?;
        }
        syntax::parse_operands(p, op)?;
        if p.eat_keyword("attrs") {
            p.expect(TokenKind::Equal)?;
            p.attr_dict(op)?;
        }
        op.set_body(p.region(&[])?);
        syntax::parse_results(p, op)
    }

    fn print(self, p: &mut OpPrinter<'_>) {
        let ctx = p.ctx();
        p.str(" {");
        if let Some(doc) = self.attr_named(ctx, "doc") {
            p.attr_entry("doc", doc);
            p.str(", ");
        }
        self.attr(ctx, Self::MAPS).into_iter().for_each(|maps| p.attr_entry("indexing_maps", maps));
        p.str(", iterator_types = [");
        p.list(self.iterator_types(ctx), |p, kind| match kind {
            IteratorType::Parallel => p.str("\"parallel\""),
            IteratorType::Reduction => p.str("\"reduction\""),
        });
        p.str("]");
        if let Some(function) = self.attr_named(ctx, "library_call") {
            p.str(", ");
            p.attr_entry("library_call", function);
        }
        p.str("}");
        syntax::print_operands(p, *self);
        if !self.discardable_attrs(ctx).is_empty() {
            p.str(" attrs = ");
            p.attr_dict(*self, &DECLARED);
        }
        p.str(" ");
        p.region(self.body(ctx), RegionStyle::default());
        syntax::print_results(p, *self);
    }
}

/// The custom form writes iterator types as strings.
fn iterators_from_words(ctx: &Context, words: Attr) -> Result<Attr> {
    let kind = |word: &Attr| IteratorType::from_keyword(word.as_str(ctx)?);
    let kinds = words.as_array(ctx).and_then(|words| words.iter().map(kind).collect());
    let Some::<SmallVec<[_; 8]>>(kinds) = kinds else {
        bail!(
            "needs 'iterator_types' to be an array of \"parallel\" and \"reduction\", but it is {}",
            words.display(ctx)
        );
    };
    Ok(IteratorTypes::make(ctx, &kinds))
}
