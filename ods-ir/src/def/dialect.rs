//! Dialects, and the names by which the parser finds their ops.

use rustc_hash::FxHashMap;

use super::{InterfaceImpl, OpDef};
use crate::parametric::ParametricRegistry;
use crate::{Attr, Builder, Context, Op, Result, Type, Value};

/// A namespace of ops, types and attributes. It lives in a `static`, whose address is its identity.
pub struct DialectDef {
    /// The prefix of its ops' names.
    pub name: &'static str,
    /// The `module_path!()` of its declaration, which tells its own crate's ops from others'.
    pub module: &'static str,
    /// Runs when a context loads the dialect: loads those it depends on, attaches interfaces.
    pub on_load: Option<fn(&mut Context)>,
    /// Builds the op for a constant that one of the dialect's ops folded to.
    pub materialize: Option<Materialize>,
    /// Checks an attribute that an op does not declare and whose name has the dialect's prefix.
    pub verify_attr: Option<VerifyAttr>,
}

type Materialize = fn(&mut Builder<'_>, Attr, Type) -> Result<Value>;
type VerifyAttr = fn(&Context, Op, &str, Attr) -> Result;

impl DialectDef {
    /// A dialect with nothing but a name.
    pub const fn new(name: &'static str) -> Self {
        Self { name, module: "", on_load: None, materialize: None, verify_attr: None }
    }
}

/// A type that stands for a dialect.
pub trait Dialect {
    /// The dialect.
    const DEF: &'static DialectDef;
}

/// Ops that their dialect is to find. [`register_ops!`](crate::register_ops) makes one.
#[doc(hidden)]
pub struct OpRegistration {
    pub ops: &'static [&'static OpDef],
    pub module: &'static str,
}

inventory::collect!(OpRegistration);

/// Adds ops, given as `&'static OpDef`, to their dialects. Generated code calls this.
#[macro_export]
macro_rules! register_ops {
    ($($def:expr),* $(,)?) => {
        $crate::inventory::submit!($crate::OpRegistration {
            ops: &[$($def),*],
            module: ::core::module_path!(),
        });
    };
}

/// By dialect name and mnemonic.
type Ops = FxHashMap<(&'static str, &'static str), &'static OpDef>;

#[derive(Default)]
pub(crate) struct Registry {
    dialects: Vec<&'static DialectDef>,
    ops: Ops,
    pub(crate) parametric: ParametricRegistry,
    pub(super) attached: FxHashMap<&'static OpDef, Vec<InterfaceImpl>>,
}

impl Context {
    /// Lets the parser read a dialect. Builders need no loading. An op that another crate adds to
    /// the dialect is read in place of the dialect's own op of that name.
    ///
    /// # Panics
    /// If two of the dialect's own ops, or two that were added to it, have one name.
    pub fn load<D: Dialect>(&mut self) -> &mut Self {
        self.load_def(D::DEF);
        self
    }

    /// [`load`](Self::load) for a dialect that is chosen at run time.
    pub fn load_def(&mut self, dialect: &'static DialectDef) {
        if self.dialects().iter().any(|&loaded| std::ptr::eq(loaded, dialect)) {
            return;
        }
        self.registry.dialects.push(dialect);
        self.registry.parametric.load(dialect);
        let (crate_of, mut added) =
            (|module: &'static str| module.split(':').next(), Ops::default());
        for OpRegistration { ops, module } in inventory::iter::<OpRegistration>() {
            for &def in ops.iter().filter(|def| std::ptr::eq(def.dialect, dialect)) {
                let is_own = crate_of(module) == crate_of(dialect.module);
                let peers = if is_own { &mut self.registry.ops } else { &mut added };
                let earlier = peers.insert((dialect.name, def.mnemonic), def);
                assert!(earlier.is_none(), "the op '{def}' is declared twice");
            }
        }
        self.registry.ops.extend(added);
        if let Some(on_load) = dialect.on_load {
            on_load(self);
        }
    }

    /// The loaded dialects.
    pub fn dialects(&self) -> &[&'static DialectDef] {
        &self.registry.dialects
    }

    /// The loaded dialect of this name.
    pub fn dialect(&self, name: &str) -> Option<&'static DialectDef> {
        self.dialects().iter().copied().find(|dialect| dialect.name == name)
    }

    /// The loaded op of this name, such as `arith.addi`.
    pub fn op_def(&self, name: &str) -> Option<&'static OpDef> {
        let dot = name.bytes().position(|byte| byte == b'.')?;
        self.op_def_in(&name[..dot], &name[dot + 1..])
    }

    pub(crate) fn op_def_in(&self, dialect: &str, mnemonic: &str) -> Option<&'static OpDef> {
        // A map's keys can be viewed as living less long, which lets borrowed text be looked up.
        let ops: &FxHashMap<(&str, &str), &'static OpDef> = &self.registry.ops;
        ops.get(&(dialect, mnemonic)).copied()
    }

    /// All loaded ops, by name.
    pub fn op_defs(&self) -> Vec<&'static OpDef> {
        let mut defs: Vec<_> = self.registry.ops.values().copied().collect();
        defs.sort_by_key(|def| (def.dialect.name, def.mnemonic));
        defs
    }
}
