//! Calling a function from outside, with literals.

use dialect_core::func::FuncOp;
use dialect_core::scalar::ScalarType;
use ods_ir::{Attr, Op, Result, Type, bail, ensure, suggest};

use crate::array::fits;
use crate::data::{static_sizes, type_of};
use crate::heap::Origin;
use crate::{Datum, Machine};

/// What a function gave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Its results.
    pub results: Vec<Attr>,
    /// The position and the final contents of each memref argument that it wrote to.
    pub written: Vec<(usize, Attr)>,
}

impl Outcome {
    /// The results, then the buffers that were written.
    pub fn values(&self) -> impl Iterator<Item = Attr> {
        self.results.iter().copied().chain(self.written.iter().map(|&(_, contents)| contents))
    }
}

impl Machine<'_> {
    /// Runs the function called `name` in a verified module.
    ///
    /// An argument is a number, `[re, im]`, or dense elements. Its element type needs only the
    /// parameter's width and format, and any shaped type serves for a tensor, a vector or a
    /// memref. A memref comes back as a tensor.
    pub fn run(&mut self, module: Op, name: &str, arguments: &[Attr]) -> Result<Outcome> {
        let ctx = self.ctx;
        let Some(function) =
            self.symbols.lookup_in(ctx, module, name).and_then(|op| op.cast::<FuncOp>(ctx))
        else {
            let functions = module.find_all::<FuncOp>(ctx);
            let names: Vec<_> =
                functions.iter().filter_map(|function| function.symbol_name(ctx)).collect();
            bail!("there is no function named '{name}'{}", suggest(name, &names));
        };
        self.run_function(function, arguments).map_err(|error| function.locate(ctx, error))
    }

    fn run_function(&mut self, function: FuncOp, arguments: &[Attr]) -> Result<Outcome> {
        let signature = function.signature(self.ctx);
        let (wanted, given) = (signature.inputs.len(), arguments.len());
        ensure!(wanted == given, "takes {wanted} arguments, but is given {given}");
        let (mut data, mut buffers) = (Vec::new(), Vec::new());
        for (position, (&literal, &ty)) in arguments.iter().zip(&signature.inputs).enumerate() {
            let datum = self
                .argument(literal, ty)
                .map_err(|error| error.prefixed(&format!("argument #{position}: ")))?;
            buffers.extend(ty.is_memref(self.ctx).then(|| (position, datum.clone())));
            data.push(datum);
        }

        let results = self.call(function, data)?;
        let results =
            results.iter().zip(&signature.results).map(|(datum, &ty)| self.export(datum, ty));
        let mut outcome = Outcome { results: results.collect::<Result<_>>()?, written: Vec::new() };
        for (position, datum) in buffers {
            if self.heap.was_written(&datum.array()?.buffer) {
                outcome.written.push((position, self.export(&datum, signature.inputs[position])?));
            }
        }
        Ok(outcome)
    }

    fn argument(&mut self, literal: Attr, ty: Type) -> Result<Datum> {
        let (ctx, given) = (self.ctx, type_of(self.ctx, literal)?);
        let (element, sizes) = (ScalarType::of(ctx, given)?, static_sizes(ctx, given));
        ensure!(
            element == ScalarType::of(ctx, ty)?
                && fits(ctx, &sizes, ty)
                && (ty.is_shaped(ctx) || sizes.is_empty()),
            "{} does not fit {}",
            given.display(ctx),
            ty.display(ctx)
        );
        let array = match self.import(literal)? {
            Datum::Array(array) => array,
            number => self.splat(element, &[], number.scalar()?)?,
        };
        if !ty.is_shaped(ctx) {
            return self.load(&array, &[]).map(Datum::Scalar);
        } else if !ty.is_memref(ctx) {
            return Ok(Datum::Array(array));
        }
        let buffer = self.allocate_memref(ty, &sizes)?;
        self.copy(&array, &buffer)?;
        self.heap.set_origin(&buffer.buffer, Origin::Allocated);
        Ok(Datum::Array(buffer))
    }
}
