//! The functions that a body can call.

macro_rules! functions {
    ($($kind:ident: $($variant:ident = $name:literal),+;)+) => {
        /// A scalar function. The runtime's enum for its kind has a variant of the same name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Function {
            $($(#[doc = concat!("`", $name, "`")] $variant,)+)+
        }

        impl Function {
            /// Every function.
            pub const ALL: &[Self] = &[$($(Self::$variant,)+)+];

            /// The name in OpDSL and in IR.
            pub fn name(self) -> &'static str {
                match self { $($(Self::$variant => $name,)+)+ }
            }

            /// What it takes.
            pub fn kind(self) -> FunctionKind {
                match self { $($(Self::$variant)|+ => FunctionKind::$kind,)+ }
            }

            /// The function of this name in OpDSL.
            pub fn named(name: &str) -> Option<Self> {
                match name { $($($name => Some(Self::$variant),)+)+ _ => None }
            }
        }
    };
}

functions! {
    Unary: Exp = "exp", Log = "log", Abs = "abs", Ceil = "ceil", Floor = "floor", Negf = "negf",
        Reciprocal = "reciprocal", Round = "round", Sqrt = "sqrt", Rsqrt = "rsqrt",
        Square = "square", Tanh = "tanh", Erf = "erf";
    Binary: Add = "add", Sub = "sub", Mul = "mul", Div = "div", DivUnsigned = "div_unsigned",
        MaxSigned = "max_signed", MinSigned = "min_signed", MaxUnsigned = "max_unsigned",
        MinUnsigned = "min_unsigned", Powf = "powf";
    Ternary: Select = "select";
    Cast: CastSigned = "cast_signed", CastUnsigned = "cast_unsigned";
}

impl Function {
    /// The shorter names that the comprehension language adds.
    pub(crate) const ALIASES: [(&str, Self); 3] =
        [("cast", Self::CastSigned), ("max", Self::MaxSigned), ("min", Self::MinSigned)];

    /// The function of this name in the comprehension language.
    pub(crate) fn named_or_aliased(name: &str) -> Option<Self> {
        let alias = || Self::ALIASES.iter().find(|(alias, _)| *alias == name).map(|pair| pair.1);
        Self::named(name).or_else(alias)
    }
}

/// What a function takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FunctionKind {
    /// One value.
    Unary,
    /// Two values.
    Binary,
    /// Three values.
    Ternary,
    /// A type and a value.
    Cast,
}

impl FunctionKind {
    /// The name in OpDSL.
    pub fn name(self) -> &'static str {
        match self {
            Self::Unary => "unary",
            Self::Binary => "binary",
            Self::Ternary => "ternary",
            Self::Cast => "type",
        }
    }

    /// The name of the runtime's enum of these functions.
    pub(crate) fn rust_name(self) -> &'static str {
        match self {
            Self::Unary => "UnaryFn",
            Self::Binary => "BinaryFn",
            Self::Ternary => "TernaryFn",
            Self::Cast => "TypeFn",
        }
    }
}

/// A comparison. Integers compare as signed. With a NaN, only `Ne` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// `==`
    Eq,
    /// `!=`
    Ne,
    /// `<`
    Lt,
    /// `<=`
    Le,
    /// `>`
    Gt,
    /// `>=`
    Ge,
}

impl Comparison {
    /// The operator in the comprehension language.
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Eq => "==",
            Self::Ne => "!=",
            Self::Lt => "<",
            Self::Le => "<=",
            Self::Gt => ">",
            Self::Ge => ">=",
        }
    }
}
