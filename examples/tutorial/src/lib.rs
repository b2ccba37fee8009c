#[ods_macros::dialect(requires(dialect_linalg::Linalg))]
pub struct Nn;

dialect_linalg::include_ops!("nn");

mod dropout;
pub use dropout::DropoutOp;

mod inference;

pub fn driver() -> ods_opt::Driver {
    ods_opt::Driver::new("nn").dialect::<Nn>().pass(&inference::PASS)
}
