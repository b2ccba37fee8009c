//! Random ops in short YAML. Many have errors, and the checks sort those out.

use fastrand::Rng;

const NAMES: &str = "a A b x_y xY XY self Self super crate fn in type async gen _ __ build builder verify \
    result operands ctx ir named let index extents max exp cast def clone indexingMaps v0 Ok None";
const LOOPS: &str = "i j k if loop ref n0 self affine";
const TYPE_VARS: &str = "T U T1 Self Some I32 F64 i32 f32";
const DOCS: [&str; 4] = [
    "''",
    "Plain.",
    r#""a\n\n    indented()\n\n```\nfenced()""#,
    r#""[x] <T> */ \\ \" http://a.b""#,
];

struct Generator<'a> {
    rng: &'a mut Rng,
    operands: Vec<String>,
    types: Vec<&'static str>,
    loops: Vec<&'static str>,
    /// The attribute that holds a binary function, if there is one.
    function: Option<&'static str>,
}

fn shuffled(rng: &mut Rng, words: &'static str) -> Vec<&'static str> {
    let mut words: Vec<_> = words.split_whitespace().collect();
    rng.shuffle(&mut words);
    words
}

/// One document. `number` makes its name unique.
pub fn spec(rng: &mut Rng, number: usize) -> String {
    let (mut names, mut loops) = (shuffled(rng, NAMES), shuffled(rng, LOOPS));
    loops.truncate(rng.usize(..4));
    let any_rank = loops.is_empty() && rng.bool();
    let mut op = Generator { rng, operands: Vec::new(), types: Vec::new(), loops, function: None };
    let mut text = format!(
        "---\nname: {}_{number}\ndoc: {}\n",
        op.pick(NAMES),
        DOCS[op.rng.usize(..DOCS.len())]
    );
    let (mut statements, mut outputs) = (Vec::new(), Vec::new());
    for (key, count) in [("ins", op.rng.usize(..4)), ("outs", op.rng.usize(1..3))] {
        text += &format!("{key}:\n");
        for name in names.drain(..count) {
            let ty = if op.rng.bool() { "T" } else { op.pick(TYPE_VARS) };
            let (sizes, subscripts): (Vec<_>, Vec<_>) =
                (0..op.rng.usize(..=op.loops.len())).map(|_| op.dimension()).unzip();
            let shape = match key {
                "ins" if op.rng.u8(..5) == 0 => String::new(),
                _ if any_rank => "[*]".to_owned(),
                _ => format!("[{}]", sizes.join(", ")),
            };
            text += &format!("  {name}: {ty}{shape}\n");
            statements.push(format!("extents({name}[{}])", subscripts.join(", ")));
            outputs.extend((key == "outs").then_some(name));
            op.operands.push(name.to_owned());
            op.types.push(ty);
        }
    }
    text += &op.attributes(&names);
    let shared = op.expression(2);
    statements.push(format!("let shared = {shared}"));
    op.operands.push("shared".to_owned());
    for output in outputs {
        statements.push(format!(
            "{output} {} {}",
            op.pick("= = += *= min_signed="),
            op.expression(3)
        ));
    }
    let extra =
        ["", "", "bounds: {T: float}\n", "bounds: {T: integer}\n", "overridable_maps: true\n"];
    // Listing them lets an output keep only a loop's last value.
    if op.rng.bool() {
        text += &format!("reductions: [{}]\n", op.loops.join(", "));
    }
    text + extra[op.rng.usize(..extra.len())] + "body: |\n  " + &statements.join("\n  ") + "\n"
}

impl Generator<'_> {
    fn pick(&mut self, words: &'static str) -> &'static str {
        shuffled(self.rng, words)[0]
    }

    fn counter(&mut self) -> &'static str {
        self.rng.choice(&self.loops).copied().unwrap_or("0")
    }

    /// A size and a subscript.
    fn dimension(&mut self) -> (String, String) {
        let (a, b) = (self.counter(), self.counter());
        let subscript = match self.rng.u8(..12) {
            0 => format!("{a} * S + {b}"),
            1 => format!("({a} + 1) {} 2", self.pick("floordiv ceildiv mod")),
            2 => format!("3 * {a} + S"),
            _ => {
                return (
                    if self.rng.u8(..8) == 0 {
                        self.pick("3 N _").to_owned()
                    } else {
                        format!("N_{a}")
                    },
                    a.to_owned(),
                );
            }
        };
        ("_".to_owned(), subscript)
    }

    fn attributes(&mut self, names: &[&'static str]) -> String {
        let numbers = [
            "binds: [S], default: [2]",
            "binds: [_, S], default: [-1, 1]",
            "binds: [S]",
            "type: i32, binds: [S], default: 3",
            "type: 2x1xi32, binds: [R, S], default: [[1], [2]]",
            "type: 'f32[]'",
            "type: 2xi64, optional: true",
        ];
        let mut text = "attrs:\n".to_owned();
        if self.rng.u8(..4) > 0 {
            text += &format!("  {}: {{{}}}\n", names[0], numbers[self.rng.usize(..numbers.len())]);
        }
        if self.rng.bool() {
            self.function = Some(names[1]);
            text += &format!("  {}: {{default: {}}}\n", names[1], self.pick("add max mul"));
        }
        text
    }

    fn expression(&mut self, depth: usize) -> String {
        if depth == 0 {
            return self.operands[self.rng.usize(..self.operands.len())].clone();
        }
        let [a, b] = [(); 2].map(|()| {
            let depth = self.rng.usize(..depth);
            self.expression(depth)
        });
        let ty = self.types[self.rng.usize(..self.types.len())];
        match self.rng.u8(..9) {
            0 => format!("{}({a})", self.pick("tanh abs - square")),
            1 => format!("{}({a}, {b})", self.function.unwrap_or("min")),
            2 => format!("select({a} {} {b}, {a}, 0)", self.pick("< <= > >= == !=")),
            3 => format!("{}({ty}, {a})", self.pick("cast_signed cast_unsigned")),
            4 => format!("cast_signed({ty}, cast_signed(i64, index({})))", self.counter()),
            5 => format!("({a} * {})", self.pick("2 -3 0.5 1e-7 3.14159 -inf nan")),
            6 => format!(
                "cast_signed({ty}, {})",
                self.pick("1 true 2.5f16 -9223372036854775808 inf_f32 nan_f16 0.0bf16")
            ),
            _ => format!("({a} {} {b})", self.pick("+ - * /")),
        }
    }
}
