//! Random types, attributes and ops: what is printed reads back the same, and is what MLIR prints.

use fastrand::Rng;
use ods_ir::Context;
use ods_tests::{mlir, same_text, seeds};

const FLOATS: &[&str] = &["f16", "bf16", "f32", "f64", "f80", "f128", "tf32", "f8E5M2", "f8E4M3FN"];
const STRINGS: &[&str] =
    &["a", "a.b$c", "0", " ", "\\\"", "\\\\", "\\0A", "\\00", "é", "// no", "}>"];

/// Writes valid IR in the spellings that people use, which are not all the printer's.
struct Writer {
    random: Rng,
    names: usize,
}

impl Writer {
    fn pick(&mut self, choices: &[&str]) -> String {
        choices[self.random.usize(..choices.len())].to_owned()
    }

    fn list(&mut self, most: usize, mut item: impl FnMut(&mut Self) -> String) -> String {
        (0..self.random.usize(..=most)).map(|_| item(self)).collect::<Vec<_>>().join(", ")
    }

    fn fresh(&mut self) -> usize {
        self.names += 1;
        self.names
    }

    fn string(&mut self) -> String {
        format!("\"{}{}\"", self.pick(STRINGS), self.pick(STRINGS))
    }

    /// A type of numbers, and `count` numbers that it can hold.
    fn numbers(&mut self, count: usize) -> (String, Vec<String>) {
        let random = &mut self.random;
        if random.bool() {
            let (sign, width) = (["i", "si", "ui"][random.usize(..3)], random.u32(2..=100));
            let mut value = || random.i128(..) >> random.u32(128 - width..128);
            let values = (0..count).map(|_| if sign == "ui" { value().abs() } else { value() });
            return (format!("{sign}{width}"), values.map(|value| value.to_string()).collect());
        }
        let value = |_| {
            let (digits, most) = (random.usize(1..18), [1, 8, 40, 320][random.usize(..4)]);
            format!("{:.digits$}e{}", random.f64() * 20.0 - 10.0, random.i32(-most..=most))
        };
        let values = (0..count).map(value).collect();
        (self.pick(FLOATS), values)
    }

    fn shape(&mut self, sizes: &[&str]) -> String {
        (0..self.random.usize(..4)).map(|_| self.pick(sizes) + "x").collect()
    }

    fn ty(&mut self, depth: u8) -> String {
        let (number, inner) = (self.numbers(0).0, |writer: &mut Self| writer.ty(depth - 1));
        let shape = self.shape(&["0", "1", "?", "4096"]);
        match self.random.u8(..if depth == 0 { 8 } else { 12 }) {
            0 => number,
            1 => self.pick(&["index", "none", "i1", "!other.plain", "!other.with<\"[\", {a}>"]),
            2 => format!("complex<{number}>"),
            3 => format!("vector<{}{number}>", self.shape(&["1", "8", "[4]"])),
            4 => format!("tensor<{shape}{number}>"),
            5 => format!("{}<*x{number}>", self.pick(&["tensor", "memref"])),
            6 => format!("memref<{shape}{number}{}>", self.pick(&["", ", 0", ", 3", ", \"near\""])),
            7 => {
                let [stride, offset] = [(); 2].map(|()| self.pick(&["?", "1", "-7"]));
                format!("memref<?x{number}, strided<[{stride}], offset: {offset}>>")
            }
            8 => format!("tuple<{}>", self.list(3, inner)),
            9 => format!("({}) -> ({})", self.list(2, inner), self.list(2, inner)),
            10 => match self.attr(depth - 1) {
                // MLIR reads no dense array in this place.
                dense if dense.starts_with("array") => {
                    format!("tensor<{shape}{number}, [{dense}]>")
                }
                encoding => format!("tensor<{shape}{number}, {encoding}>"),
            },
            _ => format!("memref<2x?x{number}, affine_map<(i, j)[n] -> ({})>>", self.affine(2)),
        }
    }

    /// No sum is the right side of another: in MLIR too, that is regrouped when it is read back.
    /// So each starts with a dimension, since a sum without one is moved to the right.
    fn affine(&mut self, depth: u8) -> String {
        if depth == 0 {
            return self.pick(&["i", "j"]);
        }
        let (inner, factor) = (self.affine(depth - 1), self.pick(&["2", "3", "4", "n"]));
        match self.pick(&["+", "+", "-", "*", "mod", "floordiv", "ceildiv"]).as_str() {
            sign @ ("+" | "-") => {
                let term = self.pick(&["i", "j", "n", "0", "1", "-3", "8"]);
                format!("({inner} {sign} {term} * {factor})")
            }
            operator => format!("({inner} {operator} {factor})"),
        }
    }

    fn entries(&mut self, depth: u8) -> String {
        self.list(3, |writer| {
            let (start, number) = (writer.pick(STRINGS), writer.fresh());
            format!("\"{start}{number}\" = {}", writer.attr(depth))
        })
    }

    fn attr(&mut self, depth: u8) -> String {
        let count = [1, 2, 3, 120][self.random.usize(..4)];
        let (ty, numbers) = self.numbers(count);
        let first = &numbers[0];
        match self.random.u8(..if depth == 0 { 9 } else { 13 }) {
            0 | 1 => format!("{first} : {ty}"),
            2 => {
                self.pick(&["unit", "true", "false", "7", "0.1", "#other.a<1>", "array<i1: true>"])
            }
            3 => self.string(),
            4 => format!("@{}::@b", self.string()),
            5 => format!("dense<[{}]> : tensor<{count}x{ty}>", numbers.join(", ")),
            6 => format!("dense<({first}, {})> : tensor<3xcomplex<{ty}>>", numbers[count - 1]),
            7 => format!("affine_map<(i, j)[n] -> ({})>", self.list(2, |writer| writer.affine(2))),
            8 => format!("affine_set<(i, j)[n] : ({} >= 0, i == j)>", self.affine(2)),
            9 => self.ty(depth - 1),
            10 => format!("loc({})", self.location(depth - 1)),
            11 => format!("[{}]", self.list(3, |writer| writer.attr(depth - 1))),
            _ => format!("{{{}}}", self.entries(depth - 1)),
        }
    }

    fn location(&mut self, depth: u8) -> String {
        let inner = |writer: &mut Self| writer.location(depth - 1);
        match self.random.u8(..if depth == 0 { 2 } else { 6 }) {
            0 => "unknown".to_owned(),
            1 => self.string() + &self.pick(&["", ":1:2", ":1:2 to :9", ":1:2 to 3:4"]),
            2 => format!("{}({})", self.string(), inner(self)),
            3 => format!("callsite({} at {})", inner(self), inner(self)),
            4 => format!("fused[{}]", self.list(3, inner)),
            _ => format!("fused<1>[{}, \"a\"]", inner(self)),
        }
    }

    /// Ops that use the values in `scope`, each a name and a type.
    fn ops(&mut self, mut scope: Vec<(String, String)>, depth: u8) -> String {
        let mut text = String::new();
        for _ in 0..self.random.usize(1..4) {
            let used = self.random.choose_multiple(scope.iter().cloned(), 2);
            let (operands, types): (Vec<_>, Vec<_>) = used.into_iter().unzip();
            let regions = self.list(usize::from(depth), |writer| writer.region(&scope, depth - 1));
            let regions = if regions.is_empty() { regions } else { format!("({regions})") };
            let results: Vec<_> = (0..self.random.usize(1..3)).map(|_| self.ty(2)).collect();
            let (name, attributes, location) = (self.fresh(), self.entries(2), self.location(2));
            text += &format!(
                "%v{name}:{} = \"other.op\"({}) {regions} {{{attributes}}} : ({}) -> ({}) loc({location})\n",
                results.len(),
                operands.join(", "),
                types.join(", "),
                results.join(", "),
            );
            let named = |(position, ty)| (format!("%v{name}#{position}"), ty);
            scope.extend(results.into_iter().enumerate().map(named));
        }
        text
    }

    fn region(&mut self, scope: &[(String, String)], depth: u8) -> String {
        let (count, mut text) = (self.random.usize(..3), String::new());
        for block in 0..count {
            let (name, ty) = (format!("%a{}", self.fresh()), self.ty(1));
            text += &format!("^b{block}({name}: {ty} loc({})):\n", self.location(1));
            text += &self.ops([scope, &[(name, ty)]].concat(), depth);
            let successors = if count > 1 { "[^b1]" } else { "" };
            text += &format!("\"other.end\"(){successors} : () -> () loc(unknown)\n");
        }
        format!("{{\n{text}}}")
    }
}

fn writers(count: u64) -> impl Iterator<Item = Writer> {
    seeds(count).map(|seed| Writer { random: Rng::with_seed(seed), names: 0 })
}

fn context() -> Context {
    let mut ctx = Context::new();
    ctx.allow_unregistered(true);
    ctx
}

#[test]
fn types_and_attributes_read_back_as_themselves() {
    let mut ctx = context();
    for mut writer in writers(1000) {
        let text = if writer.random.bool() { writer.ty(3) } else { writer.attr(3) };
        let attr = ctx.parse_attr(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        let printed = attr.display(&ctx).to_string();
        let again = ctx.parse_attr(&printed).unwrap_or_else(|error| panic!("{error}\n{printed}"));
        assert_eq!(again.display(&ctx).to_string(), printed, "{text}");
        // The text of a sum does not show how its terms are grouped.
        assert!(again == attr || text.contains("affine_"), "{text} is not {printed}");
    }
}

#[test]
fn ops_read_back_the_same_and_print_as_in_mlir() {
    let flags = ["--allow-unregistered-dialect", "--split-input-file", "--mlir-print-debuginfo"];
    let module =
        |mut writer: Writer| format!("module {{\n{}}} loc(unknown)\n", writer.ops(Vec::new(), 2));
    let input = writers(40).map(module).collect::<Vec<_>>().join("// -----\n");
    let printed = crate::opt(&flags, &input);
    for other_form in ["--mlir-print-op-generic", "--mlir-print-local-scope"] {
        let other = crate::opt(&[&flags[..], &[other_form]].concat(), &printed);
        same_text("it reads back otherwise", &printed, &crate::opt(&flags, &other)).unwrap();
    }
    if let Some(theirs) = mlir::opt(&flags, &input) {
        assert_eq!(theirs.status, 0, "{}", theirs.stderr);
        same_text("MLIR prints otherwise", &theirs.stdout, &printed).unwrap();
    }
}
