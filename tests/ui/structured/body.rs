use ods_macros::{dialect, structured_op};

#[dialect(requires(dialect_linalg::Linalg))]
pub struct Toy;

#[structured_op(dialect = Toy)]
fn names<T>(grid: In<T, M, N>, total: Out<T, M>) {
    total[m] += expp(grid[[m, n]]) * cast(V, gird);
}

#[structured_op(dialect = Toy)]
fn stores<T>(x: In<T, M>, y: Out<T, M>) {
    y[m] = x[m];
    y[m] = max(x);
    x[m] = 1;
}

#[structured_op(dialect = Toy)]
fn shapes<T>(a: In<T, M, K>, x: In<T, M>, y: Out<T, M>) {
    y[m] += a[[m, k]] * x[k];
}

#[structured_op(dialect = Toy)]
fn subscripts<T>(x: In<T, W>, y: Out<T, N>) {
    y[n] += x[n * STEP];
}

#[structured_op(dialect = Toy)]
fn plain_rust<T>(x: In<T, N>, y: Out<T, N>) {
    y[n] = x[n].sqrt();
}

#[structured_op(dialect = Toy, implements(Contraction))]
fn claims<T>(a: In<T, N>, b: In<T, N>, c: Out<T>) {
    c += a[n] - b[n];
}

#[structured_op(dialect = Toy)]
fn warns<T>(x: In<T, AnyRank>, y: Out<T, AnyRank>) {
    let twice = x + x;
    y = x;
}

// A failed expansion still leaves its struct.
fn main() {
    let _: Option<NamesOp> = None;
}
