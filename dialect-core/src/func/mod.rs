//! The `func` dialect: functions, calls and returns.

mod call;
mod function;
mod signature;

use ods_macros::dialect;

pub use call::{CallIndirectOp, CallIndirectOpBuilder, CallOp, CallOpBuilder, ConstantOp};
pub use function::{FuncOp, FuncOpBuilder, ReturnOp};

/// The `func` dialect.
#[dialect]
pub struct Func;
