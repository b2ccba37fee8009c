//! The data that a file carries after its ops, between `{-#` and `#-}`.

use rustc_hash::FxHashMap;

use crate::{Context, Name};

/// The data of a `dense_resource`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blob {
    /// The alignment that the data asks for, in bytes.
    pub alignment: u32,
    /// The elements, little-endian.
    pub bytes: Box<[u8]>,
}

#[derive(Default)]
pub(crate) struct Resources {
    pub(crate) blobs: FxHashMap<Name, Blob>,
    pub(crate) external: Vec<ExternalGroup>,
}

/// What another tool left in the file. It is written back as it came.
pub(crate) struct ExternalGroup {
    pub(crate) owner: Name,
    /// Each key with a string or a boolean.
    pub(crate) entries: Vec<(Name, crate::Attr)>,
}

impl Context {
    /// The data for the key of a `dense_resource`, unless the file left it out.
    pub fn resource(&self, key: Name) -> Option<&Blob> {
        self.tables.resources.blobs.get(&key)
    }
}
