use ods_macros::{dialect, structured_op};

#[dialect(requires(dialect_linalg::Linalg))]
pub struct Toy;

#[structured_op(implement(Fill))]
fn options<T>(y: Out<T, AnyRank>) {
    y = 0;
}

#[structured_op(dialect = Toy)]
fn parameters<T>(x: Inn<T, N>, s: Scalar<T, N>, fun: Function, y: Out) -> T {
    y[n] = x[n];
}

#[structured_op(dialect = Toy)]
fn types<T: Flaot>(x: In<T, N>, y: Out<U, N>) {
    y[n] = x[n];
}

#[structured_op(dialect = Toy)]
fn defaults<T>(x: In<T, W>, y: Out<T, N>, #[arg(default = [1, 2])] step: Numbers<S>) {
    y[n] = x[n * S];
}

#[structured_op(dialect = Toy)]
#[example(given(x = [[1]]), expect(y = [one]))]
fn examples<T>(x: In<T, N>, y: Out<T, N>) {
    y[n] = x[n];
}

#[structured_op(dialect = Toy, verify)]
fn hook_is_missing<T>(y: Out<T, AnyRank>) {
    y = 0;
}

fn main() {}
