//! Interned strings.

use crate::Context;
use crate::intern::handle;

handle! {
    /// A string that a [`Context`] stores once. Equal strings have equal names.
    Name
}

impl Name {
    /// The text.
    #[inline]
    pub fn as_str(self, ctx: &Context) -> &str {
        ctx.tables.names.get(self.index())
    }
}

impl Context {
    /// The name with this text.
    pub fn name(&self, text: &str) -> Name {
        Name::from_index(self.tables.names.intern_with::<str, _>(text, |text| (text.into(), ())))
    }
}
