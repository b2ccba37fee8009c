//! Reads `#[structured_op]`.

mod literal;
mod signature;
mod transcript;

use ods_codegen::errors::Errors;
use ods_codegen::naming::pascal_case;
use ods_codegen::structured::decl::{Name, OpDecl};
use ods_codegen::structured::model::StructuredOp;
use ods_codegen::structured::{Diagnostics, check, emit, syntax};
use proc_macro2::{Group, Ident, Span, TokenStream};
use quote::{ToTokens, format_ident, quote};
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Path, Signature, Visibility};

use crate::options::Options;
use transcript::{Language, Transcript};

/// A function whose body stays tokens, as it is not meant as Rust.
struct Function {
    attrs: Vec<Attribute>,
    vis: Visibility,
    signature: Signature,
    body: Group,
}

impl Parse for Function {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let (attrs, vis) = (input.call(Attribute::parse_outer)?, input.parse()?);
        Ok(Self { attrs, vis, signature: input.parse()?, body: input.parse()? })
    }
}

/// What the parts of one declaration are read with.
struct Reader<'a> {
    transcript: Transcript,
    diagnostics: Diagnostics,
    errors: &'a mut Errors,
}

pub(crate) fn expand(options: TokenStream, item: TokenStream, errors: &mut Errors) -> TokenStream {
    let Some(mut function) = errors.ok(syn::parse2::<Function>(item.clone())) else { return item };
    let mut reader = Reader::new(errors);
    let mut options = Options::parse(options);
    options.require("dialect", "Toy");
    let (dialect, runtime) = (options.path("dialect"), options.path("crate"));
    let struct_name = options
        .path("struct_name")
        .and_then(|path| options.errors.ok(path.require_ident().cloned()));
    let op = reader.op(options, struct_name.as_ref(), &mut function);
    let warnings = reader.transcript.report(reader.diagnostics, errors);

    if let (Some(op), Some(dialect)) = (&op, dialect) {
        let items = items(op, &function, &dialect, runtime);
        return quote!(#warnings #items);
    }
    let Function { attrs, vis, signature, .. } = function;
    let derived =
        || syn::parse_str(&format!("{}Op", pascal_case(&transcript::unraw(&signature.ident)))).ok();
    struct_name
        .or_else(derived)
        .map(|name| quote!(#(#attrs)* #vis struct #name;))
        .unwrap_or_default()
}

fn items(
    op: &StructuredOp,
    function: &Function,
    dialect: &Path,
    runtime: Option<Path>,
) -> TokenStream {
    // The emitter writes text. Through an alias, the dialect's path keeps its span and its hygiene.
    let alias = format_ident!("__DialectOf{}", op.struct_name);
    let attrs = &function.attrs;
    let item = emit::Item {
        dialect: &alias.to_string(),
        runtime: &runtime
            .map_or("::dialect_linalg".to_owned(), |path| path.to_token_stream().to_string()),
        visibility: &function.vis.to_token_stream().to_string(),
        attributes: &quote!(#(#attrs)*).to_string(),
    };
    let items = emit::rust_item(op, &item).parse();
    let items = items.unwrap_or_else(|error| syn::Error::from(error).into_compile_error());
    quote!(#[allow(non_camel_case_types)] type #alias = #dialect; #items)
}

impl<'a> Reader<'a> {
    fn new(errors: &'a mut Errors) -> Self {
        Self { transcript: Transcript::default(), diagnostics: Diagnostics::default(), errors }
    }

    /// The checked op. Attributes that only the macro knows are taken off `function`.
    fn op(
        &mut self,
        options: Options,
        struct_name: Option<&Ident>,
        function: &mut Function,
    ) -> Option<StructuredOp> {
        let mut decl = self.options(options, &function.signature.ident);
        decl.struct_name = struct_name.map(|name| self.transcript.name(name));
        decl.examples = self.examples(&mut function.attrs);
        decl.doc = ods_codegen::tokens::summary(&function.attrs);

        let errors_so_far = self.errors.count();
        self.signature(&mut function.signature, &mut decl);
        let body =
            self.transcript.text(function.body.stream(), Language::Body, function.body.span());
        decl.body = syntax::body(body.as_str(), &mut self.diagnostics);
        // Without its parameters, every name in the body would be reported too.
        if self.errors.count() > errors_so_far {
            return None;
        }
        check(&[decl], &mut self.diagnostics).pop()
    }

    /// The declaration, as far as the attribute's options give it.
    fn options(&mut self, mut options: Options, function: &Ident) -> OpDecl {
        let name = match options.string("name") {
            Some(name) => self.transcript.word(name.value(), name.span()),
            None => self.transcript.name(function),
        };
        let decl = OpDecl {
            name,
            implements: self.names(&mut options, "implements").unwrap_or_default(),
            loops: self.names(&mut options, "loops"),
            reductions: self.names(&mut options, "reductions"),
            overridable_maps: (options.flag("overridable_maps"))
                .then(|| self.transcript.word(String::new(), Span::call_site()).span),
            has_verifier: options.flag("verify"),
            has_canonicalizer: options.flag("cpp_canonicalizer"),
            ..OpDecl::default()
        };
        options.finish(self.errors);
        decl
    }

    /// `key(a, b)`, which may be empty, or `None` if there is no such option.
    fn names(&mut self, options: &mut Options, key: &'static str) -> Option<Vec<Name>> {
        Some(
            options
                .given_list::<Ident>(key)?
                .iter()
                .map(|name| self.transcript.name(name))
                .collect(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_macro_and_short_yaml_give_one_model() {
        let yaml = "
name: window_sum
doc: Weighs each window of a signal.
implements: [convolution]
ins:
  signal: T1[B, OW * SW + KW]
  taps: T2[KW]
outs:
  total: U[B, OW]
bounds: {U: float}
attrs:
  step: {binds: [SW], default: [2]}
  widen: {default: cast_signed}
body: |
  let sample = widen(U, signal[b, ow * SW + kw])
  total[b, ow] += select(sample > 0.5, sample, -sample) * cast(U, taps[kw])
examples:
  - given: {signal: [[1, 2]], taps: [3, 4]}
    expect: {total: [[11]]}
";
        let mut function: Function = syn::parse_quote! {
            /// Weighs each window of a signal.
            #[example(given(signal = [[1, 2]], taps = [3, 4]), expect(total = [[11]]))]
            fn window_sum<T1, T2, U: Float>(
                signal: In<T1, B, { OW * SW + KW }>,
                taps: In<T2, KW>,
                total: Out<U, B, OW>,
                #[arg(default = [2])] step: Numbers<SW>,
                #[arg(default = cast_signed)] widen: Function,
            ) {
                let sample = widen(U, signal[[b, ow * SW + kw]]);
                total[[b, ow]] += select(sample > 0.5, sample, -sample) * cast(U, taps[kw]);
            }
        };
        let options = Options::parse(quote!(implements(Convolution)));
        let op = Reader::new(&mut Errors::default()).op(options, None, &mut function);
        assert_eq!(op.as_slice(), ods_yaml_gen::Spec::parse("a.yaml", yaml).unwrap().ops());
    }
}
