//! Sums of products.

use ods_ir::constraint::{
    AffineMapAttr, AnyFloat, AnyType, AnyVectorOfNonZeroRank, ArrayOf, Length, VectorOf,
};
use ods_ir::{
    AffineMap, Attr, AttrConstraint, Builder, Context, Dim, Enum, OpParser, OpPrinter, Result,
    TokenKind, Type, TypeList, Value, bail, counted, ensure,
};
use ods_macros::{enum_def, op};

use super::{CombiningKind, Vector, axes, element_type, vector_of};
use crate::shaped::shape_of;

/// What a loop of a contraction does.
#[enum_def(dialect = Vector, name = "iterator_type", width = 32)]
pub enum IteratorType {
    /// Each step has a result of its own.
    Parallel = 0,
    /// Its steps are combined.
    Reduction,
}

/// Multiplies elements of two vectors at each point of a loop nest, and combines the products into
/// an accumulator. Narrower factors are first widened to its type, integers with their sign.
#[op(dialect = Vector, name = "contract", syntax, verify,
     traits(Pure, AllElementTypesMatch(lhs, rhs), AllTypesMatch(acc, result)))]
pub struct ContractOp {
    lhs: Operand<AnyVectorOfNonZeroRank>,
    rhs: Operand<AnyVectorOfNonZeroRank>,
    /// A scalar if every loop is a reduction.
    acc: Operand<AnyType>,
    /// From the loops to the elements of `lhs`, `rhs` and `acc`.
    indexing_maps: Attr<Length<ArrayOf<AffineMapAttr>, 3>>,
    iterator_types: Attr<ArrayOf<IteratorType>>,
    #[op(default = CombiningKind::Add)]
    kind: Attr<CombiningKind>,
    result: OpResult<AnyType>,
}

const LEADING_ATTRS: [&str; 3] = ["indexing_maps", "iterator_types", "kind"];

impl ContractOp {
    /// Builds one from `lhs`, `rhs` and `acc`, and their maps.
    pub fn define(
        b: &mut Builder<'_>,
        [lhs, rhs, acc]: [Value; 3],
        maps: [&AffineMap; 3],
        iterators: &[IteratorType],
        kind: CombiningKind,
    ) -> Result<Self> {
        let maps = maps.map(|map| b.affine_map_attr(map));
        let iterators: Vec<_> = iterators.iter().map(|&one| IteratorType::make(b, one)).collect();
        Self::builder(lhs, rhs, acc, &maps, &iterators).kind(kind).build(b)
    }

    /// The maps of `lhs`, `rhs` and `acc`.
    pub fn maps(self, ctx: &Context) -> [&AffineMap; 3] {
        [0, 1, 2].map(|operand| AffineMapAttr::get(ctx, self.indexing_maps(ctx)[operand]))
    }

    /// What each loop does.
    pub fn iterators(self, ctx: &Context) -> impl ExactSizeIterator<Item = IteratorType> {
        self.iterator_types(ctx).iter().map(|&one| IteratorType::get(ctx, one))
    }

    /// The number of steps of each loop.
    ///
    /// # Errors
    /// If the maps do not fit the operands, which the verifier rules out.
    pub fn extents(self, ctx: &Context) -> Result<Vec<Dim>> {
        let loops = self.iterator_types(ctx).len();
        let mut extents = vec![None; loops];
        let operands = ["lhs", "rhs", "acc"].into_iter().zip(self.operands(ctx));
        for ((name, &operand), map) in operands.zip(self.maps(ctx)) {
            let shape = shape_of(ctx, operand);
            ensure!(
                map.dim_count() == loops && map.results().len() == shape.len(),
                "needs a map from {} to {} for '{name}', not {map}",
                counted(loops, "loop"),
                counted(shape.len(), "dimension")
            );
            ensure!(
                map.is_projected_permutation(),
                "needs a map whose results are distinct loops for '{name}', not {map}"
            );
            for (dim, &size) in map.result_dims().into_iter().flatten().zip(shape) {
                ensure!(name != "acc" || extents[dim].is_some(), "has d{dim} in neither factor");
                let extent = *extents[dim].get_or_insert(size);
                ensure!(
                    extent == size,
                    "has {} in d{dim}, but '{name}' has {size}",
                    counted(extent, "step")
                );
            }
        }
        let known = |(dim, extent): (usize, Option<Dim>)| match extent {
            Some(extent) => Ok(extent),
            None => bail!("has d{dim} in neither factor"),
        };
        extents.into_iter().enumerate().map(known).collect()
    }

    fn verify(self, ctx: &Context) -> Result {
        let (factor, acc) = (element_type(ctx, self.lhs(ctx)), self.acc(ctx).ty(ctx));
        ensure!(
            !factor.is_integer(ctx) || factor.is_signless_integer(ctx),
            "needs signless integers, not '{}'",
            factor.display(ctx)
        );
        ensure!(
            acc.is_vector(ctx) || !acc.is_shaped(ctx),
            "needs a vector or a scalar as its accumulator, not '{}'",
            acc.display(ctx)
        );
        self.extents(ctx)?;
        let [lhs, rhs, _] = self.maps(ctx);
        let is_contracted = |&(dim, iterator): &(usize, IteratorType)| {
            iterator == IteratorType::Reduction && lhs.uses_dim(dim) && rhs.uses_dim(dim)
        };
        let contracted = self.iterators(ctx).enumerate().filter(is_contracted).count();
        ensure!(contracted > 0, "needs a reduction loop that both factors use");
        let is_total = contracted == self.iterators(ctx).len();
        let wanted = if is_total { "scalar" } else { "vector" };
        ensure!(
            is_total != acc.is_vector(ctx),
            "needs a {wanted} as its accumulator, not '{}'",
            acc.display(ctx)
        );
        self.kind(ctx).check(ctx, acc.element_type(ctx))
    }

    fn parse(p: &mut OpParser<'_>, op: &mut ParsedContractOp<'_>) -> Result {
        let leading = p.attr()?;
        let Some(entries) = leading.as_dictionary(p.ctx()) else {
            bail!("needs a dictionary with its maps and iterator types")
        };
        for &(name, value) in entries {
            let is_iterators = name.as_str(p.ctx()) == "iterator_types";
            let value = if is_iterators { iterators_from_words(p.ctx(), value) } else { value };
            op.set_attr_named(p.ctx(), name, value)?;
        }
        op.set_lhs(p.operand()?);
        p.expect(TokenKind::Comma)?;
        op.set_rhs(p.operand()?);
        p.expect(TokenKind::Comma)?;
        op.set_acc(p.operand()?);
        p.attr_dict(op)?;
        let [lhs, rhs] = super::parse_two_types(p)?;
        op.set_lhs_type(lhs);
        op.set_rhs_type(rhs);
        p.expect_keyword("into")?;
        let result = p.ty()?;
        op.set_acc_type(result);
        op.set_result_type(result);
        Ok(())
    }

    fn print(self, p: &mut OpPrinter<'_>) {
        let ctx = p.ctx();
        p.str(" {indexing_maps = [");
        p.list(self.indexing_maps(ctx), |p, &map| p.attr(map));
        p.str("], iterator_types = [");
        p.list(self.iterators(ctx), |p, iterator| p.display(&format_args!("\"{iterator}\"")));
        p.str("], kind = ");
        p.attr(CombiningKind::make(ctx, self.kind(ctx)));
        p.str("} ");
        p.values(self.operands(ctx));
        p.attr_dict(*self, &LEADING_ATTRS);
        p.str(" : ");
        p.value_types(&self.operands(ctx)[..2]);
        p.str(" into ");
        p.ty(self.result(ctx).ty(ctx));
    }
}

/// Turns `["parallel"]` into the enum's attributes. What is no such word is left to the verifier.
fn iterators_from_words(ctx: &Context, words: Attr) -> Attr {
    let Some(words) = words.as_array(ctx) else { return words };
    let convert = |&word: &Attr| {
        let iterator = word.as_str(ctx).and_then(IteratorType::from_keyword);
        iterator.map_or(word, |iterator| IteratorType::make(ctx, iterator))
    };
    ctx.array_attr(&words.iter().map(convert).collect::<Vec<_>>())
}

/// Multiplies each element of a vector by each of another, or by a scalar.
#[op(dialect = Vector, name = "outerproduct", syntax, infer, verify,
     traits(Pure, TypesMatch(result, acc, |_, ty| Some(ty))))]
pub struct OuterProductOp {
    lhs: Operand<AnyVectorOfNonZeroRank>,
    rhs: Operand<AnyType>,
    /// What the products are combined with.
    acc: Option<Operand<AnyVectorOfNonZeroRank>>,
    #[op(default = CombiningKind::Add)]
    kind: Attr<CombiningKind>,
    result: OpResult<AnyVectorOfNonZeroRank>,
}

fn outer_type(ctx: &Context, lhs: Type, rhs: Type) -> Result<Type> {
    let element = lhs.element_type(ctx);
    let is_line =
        |ty: Type| ty.is_vector(ctx) && ty.rank(ctx) == Some(1) && ty.element_type(ctx) == element;
    ensure!(
        is_line(lhs) && (is_line(rhs) || rhs == element),
        "needs a vector of one dimension, and another or a scalar of its elements, not '{}' and '{}'",
        lhs.display(ctx),
        rhs.display(ctx)
    );
    let both = [lhs, rhs].map(|ty| super::axes_of_type(ctx, ty)).concat();
    Ok(vector_of(ctx, &both, element))
}

impl OuterProductOp {
    fn infer(self, ctx: &Context) -> Result<TypeList> {
        let ty = outer_type(ctx, self.lhs(ctx).ty(ctx), self.rhs(ctx).ty(ctx))?;
        Ok(TypeList::from_slice(&[ty]))
    }

    fn verify(self, ctx: &Context) -> Result {
        let result = self.result(ctx);
        if let [rows, columns] = axes(ctx, result)[..] {
            ensure!(
                columns.is_scalable || !rows.is_scalable,
                "needs a scalable 'rhs' if 'lhs' is scalable"
            );
        }
        self.kind(ctx).check(ctx, element_type(ctx, result))
    }

    fn parse(p: &mut OpParser<'_>, op: &mut ParsedOuterProductOp<'_>) -> Result {
        op.set_lhs(p.operand()?);
        p.expect(TokenKind::Comma)?;
        op.set_rhs(p.operand()?);
        let acc = super::parse_last_operand(p)?;
        p.attr_dict(op)?;
        let [lhs, rhs] = super::parse_two_types(p)?;
        let result = outer_type(p.ctx(), lhs, rhs)?;
        op.set_lhs_type(lhs);
        op.set_rhs_type(rhs);
        op.set_acc(acc);
        op.set_acc_type(acc.map(|_| result));
        op.set_result_type(result);
        Ok(())
    }

    fn print(self, p: &mut OpPrinter<'_>) {
        let ctx = p.ctx();
        p.str(" ");
        p.values(self.operands(ctx));
        // MLIR shows attributes only beside an accumulator, and then the default kind too.
        if self.acc(ctx).is_some() {
            let mut entries = self.discardable_attrs(ctx).to_vec();
            entries.push((ctx.name("kind"), CombiningKind::make(ctx, self.kind(ctx))));
            p.str(" ");
            p.attr(ctx.dictionary_attr(&entries));
        }
        p.str(" : ");
        p.value_types(&self.operands(ctx)[..2]);
    }
}

/// `lhs * rhs + acc` for each element, rounded once.
#[op(dialect = Vector, name = "fma", traits(Pure, Elementwise, SameOperandsAndResultType),
     format = "$lhs `,` $rhs `,` $acc attr-dict `:` type($lhs)")]
pub struct FmaOp {
    lhs: Operand<VectorOf<AnyFloat>>,
    rhs: Operand<VectorOf<AnyFloat>>,
    acc: Operand<VectorOf<AnyFloat>>,
    result: OpResult<VectorOf<AnyFloat>>,
}
