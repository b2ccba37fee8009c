//! The `demo` dialect: whichever ops `ops.yaml` declares.

dialect_linalg::include_ops!("demo");
