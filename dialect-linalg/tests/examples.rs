//! The examples in the specs of the named ops.

use dialect_linalg::*;

include_ops!("linalg_examples");
