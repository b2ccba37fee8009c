//! Enums and bit enums: the model, its checks and its emitter.

use proc_macro2::{Literal, Span, TokenStream};
use quote::quote;
use syn::ext::IdentExt;
use syn::{Attribute, Ident, Path, Visibility};

use super::Sort;
use super::emit::{Descriptor, handle_derives, param_def};
use crate::errors::Errors;
use crate::naming::{is_identifier, snake_case};
use crate::tokens::{local, option};

/// One keyword of an enum.
pub struct Case {
    /// Its attributes, docs among them.
    pub attrs: Vec<Attribute>,
    /// Its name in Rust.
    pub ident: Ident,
    /// Its name in the text.
    pub keyword: String,
    /// The integer that stands for it.
    pub value: u64,
}

/// The dialect attribute that holds an enum's value.
pub struct Wrapper {
    /// The dialect's struct.
    pub dialect: Path,
    /// The attribute's name after the dialect's.
    pub mnemonic: String,
    /// Whether it is written `#dialect<name value>`, and not `#dialect.name<value>`.
    pub bare: bool,
}

/// An enum whose values attributes hold.
pub struct EnumSpec {
    /// The Rust type's attributes, docs among them.
    pub attrs: Vec<Attribute>,
    /// The Rust type's visibility.
    pub vis: Visibility,
    /// The Rust type's name.
    pub ident: Ident,
    /// Its keywords.
    pub cases: Vec<Case>,
    /// Whether the integer is an `i32`, and not an `i64`.
    pub narrow: bool,
    /// For a bit enum, what is written between keywords.
    pub separator: Option<String>,
    /// The attribute around the integer, if there is one.
    pub wrapper: Option<Wrapper>,
    /// The path of the runtime crate.
    pub runtime: Path,
}

impl EnumSpec {
    /// Finds everything that would keep a value from being printed and read back.
    pub fn check(&self, errors: &mut Errors) {
        for (index, case) in self.cases.iter().enumerate() {
            if let Some(fault) = self.fault(case, &self.cases[..index]) {
                errors.at(&case.ident, fault);
            }
        }
        if self.cases.is_empty() {
            errors.at(&self.ident, "an enum needs a case");
        }
    }

    fn fault(&self, case: &Case, earlier: &[Case]) -> Option<String> {
        let Case { keyword, value, .. } = case;
        if let Some(twin) = earlier.iter().find(|twin| twin.keyword == *keyword) {
            return Some(format!("`{}` has the keyword `{keyword}` already", twin.ident));
        }
        if let Some(twin) = earlier.iter().find(|twin| twin.value == *value) {
            return Some(format!("`{}` has the value {value} already", twin.ident));
        }
        if self.narrow && u32::try_from(*value).is_err() {
            return Some(format!("{value} does not fit in 32 bits"));
        }
        let bits = self.cases.iter().map(|case| case.value).filter(|bit| bit.is_power_of_two());
        let unnamed = bits.fold(*value, |left, bit| left & !bit);
        (self.separator.is_some() && unnamed != 0).then(|| {
            format!("the bit {} has no case of its own", 1_u64 << unnamed.trailing_zeros())
        })
    }

    /// The Rust type, its keywords, and the constraint that it is.
    pub fn emit(&self) -> TokenStream {
        let Self { ident, runtime: rt, .. } = self;
        let (bits, f, text) = (local("bits"), local("f"), local("text"));
        let (item, to_bits, from_bits) =
            if self.separator.is_some() { self.bit_set(&bits) } else { self.plain_enum(&bits) };
        let cases = self.cases.iter().map(|Case { keyword, value, .. }| quote!((#keyword, #value)));
        let storage = Ident::new(if self.narrow { "I32" } else { "I64" }, Span::call_site());
        let (separator, constraint) = (option(self.separator.as_ref()), self.constraint());
        quote! {
            #item

            const _: () = {
                impl #rt::Enum for #ident {
                    const DEF: &'static #rt::EnumDef = &#rt::EnumDef {
                        cases: &[#(#cases),*],
                        storage: #rt::Type::#storage,
                        separator: #separator,
                    };

                    #[inline]
                    fn bits(self) -> ::core::primitive::u64 { #to_bits }

                    fn from_bits(#bits: ::core::primitive::u64) -> ::core::option::Option<Self> { #from_bits }
                }

                impl ::core::fmt::Display for #ident {
                    fn fmt(&self, #f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                        let mut #text = ::std::string::String::new();
                        <Self as #rt::Enum>::DEF.spell(#rt::Enum::bits(*self), &mut |#bits| #text.push_str(#bits));
                        #f.pad(&#text)
                    }
                }

                #constraint
            };
        }
    }

    fn plain_enum(&self, bits: &Ident) -> (TokenStream, TokenStream, TokenStream) {
        let Self { attrs, vis, ident, .. } = self;
        let names: Vec<_> = self.cases.iter().map(|case| &case.ident).collect();
        let values: Vec<_> =
            self.cases.iter().map(|case| Literal::u64_unsuffixed(case.value)).collect();
        let (case_attrs, derives) = (self.cases.iter().map(Case::documented), handle_derives());
        let item = quote! {
            #(#attrs)*
            #derives
            #[repr(u64)]
            #vis enum #ident { #(#case_attrs #names = #values),* }
        };
        let from_bits = quote! {
            match #bits {
                #(#values => ::core::option::Option::Some(Self::#names),)*
                _ => ::core::option::Option::None,
            }
        };
        (item, quote!(self as ::core::primitive::u64), from_bits)
    }

    fn bit_set(&self, bits: &Ident) -> (TokenStream, TokenStream, TokenStream) {
        let Self { attrs, vis, ident, runtime: rt, .. } = self;
        let constants = self.cases.iter().map(|case| {
            let (name, value) = (case.constant_name(), case.value);
            let attrs = case.documented();
            quote!(#attrs pub const #name: Self = Self(#value);)
        });
        let (other, derives) = (local("other"), handle_derives());
        let item = quote! {
            #(#attrs)*
            #derives
            #vis struct #ident(::core::primitive::u64);

            #[allow(dead_code)]
            impl #ident {
                #(#constants)*

                /// Whether every bit of `other` is set.
                pub const fn contains(self, #other: Self) -> ::core::primitive::bool {
                    self.0 & #other.0 == #other.0
                }
            }

            impl ::core::ops::BitOr for #ident {
                type Output = Self;

                fn bitor(self, #other: Self) -> Self { Self(self.0 | #other.0) }
            }
        };
        (
            item,
            quote!(self.0),
            quote!(<Self as #rt::Enum>::DEF.is_valid(#bits).then_some(Self(#bits))),
        )
    }

    fn constraint(&self) -> TokenStream {
        let Self { ident, runtime: rt, .. } = self;
        let (ctx, value) = (local("ctx"), local("value"));
        let (def, bits) = (quote!(<Self as #rt::Enum>::DEF), quote!(#rt::Enum::bits(#value)));
        let (rule, make) = match self.wrapper {
            Some(_) => (quote!(of), quote!(#def.wrap(#ctx, &__DEF, #bits))),
            None => (quote!(of_enum), quote!(#def.integer(#ctx, #bits))),
        };
        let descriptor = self.wrapper.as_ref().map(|wrapper| self.descriptor(wrapper));
        quote! {
            #descriptor

            impl #rt::AttrConstraint for #ident {
                type Value<'c> = Self;
                const RULE: #rt::AttrRule = #rt::AttrRule::#rule::<Self>();

                fn get(#ctx: &#rt::Context, #value: #rt::Attr) -> Self {
                    #def.bits_of(#ctx, #value)
                        .and_then(<Self as #rt::Enum>::from_bits)
                        .expect("the attribute meets its constraint")
                }

                fn make(#ctx: &#rt::Context, #value: Self) -> #rt::Attr { #make }
            }
        }
    }

    fn descriptor(&self, wrapper: &Wrapper) -> TokenStream {
        let Self { ident, runtime: rt, .. } = self;
        let (rule, element) =
            (quote!(#rt::AttrRule::of_wrapped_enum::<#ident>()), quote!(#rt::ParamElement));
        let descriptor = Descriptor {
            runtime: rt,
            ident,
            sort: Sort::Attr,
            dialect: &wrapper.dialect,
            mnemonic: &wrapper.mnemonic,
            params: vec![param_def(rt, "value", quote!(Required), rule)],
            format: if wrapper.bare {
                quote!(&[#element::Param(0)])
            } else {
                quote!(&[#element::Literal("<"), #element::Param(0), #element::Literal(">")])
            },
            verify: None,
            wrap: quote!(<Self as #rt::AttrConstraint>::get),
        };
        descriptor.emit()
    }
}

impl Case {
    /// `ReadWrite` gives `READ_WRITE`. A name that has no snake case, such as `_8`, is only raised.
    fn constant_name(&self) -> Ident {
        let own = self.ident.unraw().to_string();
        let snake = snake_case(&own);
        let name = if own.is_ascii() && is_identifier(&snake, b"") { snake } else { own };
        Ident::new(&name.to_uppercase(), self.ident.span())
    }

    fn documented(&self) -> TokenStream {
        let (attrs, keyword) = (&self.attrs, format!("\nWritten `{}`.", self.keyword));
        quote!(#(#attrs)* #[doc = #keyword])
    }
}
