//! The part of an op struct that is the same for every op.

/// Declares an op struct: a `Copy` wrapper of [`Op`](crate::Op), whose kind is a given `static`
/// unless it stands for a family of ops. Generated code calls this.
#[macro_export]
macro_rules! op_handle {
    ($(#[$meta:meta])* $vis:vis struct $name:ident $(= $def:path)?) => {
        $(#[$meta])*
        #[derive(::core::clone::Clone, ::core::marker::Copy, ::core::fmt::Debug)]
        $vis struct $name($crate::Op);

        $(impl $crate::OpHandle for $name {
            #[inline]
            fn def() -> &'static $crate::OpDef {
                &$def
            }

            #[inline]
            fn wrap(op: $crate::Op) -> Self {
                Self(op)
            }
        })?

        impl ::core::ops::Deref for $name {
            type Target = $crate::Op;

            #[inline]
            fn deref(&self) -> &$crate::Op {
                &self.0
            }
        }
    };
}
