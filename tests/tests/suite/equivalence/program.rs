//! A function around one structured op, and data for it.

use fastrand::Rng;

use super::{list, one_in, pick};

#[derive(Clone, Copy, PartialEq)]
pub enum Container {
    Tensor,
    Buffer,
}

#[derive(Clone, PartialEq)]
pub struct Operand {
    /// A scalar has none.
    pub shape: Option<Vec<i64>>,
    pub element: &'static str,
}

/// A structured op without its operands' values. Its body may use `%captured`, an `i32`.
pub struct Sketch {
    /// What stands before `ins`.
    pub head: String,
    /// What stands after `outs(...)`, up to the result types.
    pub tail: String,
    /// Inputs, then outputs.
    pub operands: Vec<Operand>,
    pub inputs: usize,
    pub loops: usize,
    /// Whether its syntax leaves the result types out, and it wants its sizes spelled alike.
    pub is_terse: bool,
}

/// The function `@f`.
pub struct Program {
    pub text: String,
    pub arguments: Vec<String>,
    pub loops: usize,
}

/// A value's name and type.
type Typed = (String, String);

struct Writer<'r> {
    rng: &'r mut Rng,
    container: Container,
    has_dynamic_sizes: bool,
    parameters: Vec<String>,
    arguments: Vec<String>,
    lines: Vec<String>,
}

impl Program {
    pub fn around(op: &Sketch, container: Container, rng: &mut Rng) -> Self {
        let has_dynamic_sizes = !op.is_terse && one_in(rng, 3);
        let (parameters, arguments) = (vec!["%captured: i32".into()], vec!["3 : i32".into()]);
        let mut writer =
            Writer { rng, container, has_dynamic_sizes, parameters, arguments, lines: Vec::new() };
        let mut values: Vec<Typed> = Vec::new();
        for (position, operand) in op.operands.iter().enumerate() {
            // One value in two places makes an op that works in place.
            let twin = op.operands[..position].iter().position(|other| other == operand);
            let twin = twin.filter(|_| one_in(writer.rng, 5));
            values.push(twin.map_or_else(|| writer.operand(operand), |twin| values[twin].clone()));
        }
        let (inputs, outputs) = values.split_at(op.inputs);
        let results = if container == Container::Tensor { outputs } else { &[] };
        let types = list(results.iter().map(|(_, ty)| ty));
        let names = list((0..results.len()).map(|position| format!("%result{position}")));
        let (assign, arrow, returned) = match results {
            [] => Default::default(),
            _ => (format!("{names} = "), format!(" -> ({types})"), format!("{names} : {types}")),
        };
        let text = format!(
            "func.func @f({}){arrow} {{\n{}  {assign}{} {} {} {}{}\n  return {returned}\n}}",
            list(&writer.parameters),
            writer.lines.concat(),
            op.head,
            group("ins", inputs),
            group("outs", outputs),
            op.tail,
            if op.is_terse { "" } else { &arrow },
        );
        Self { text, arguments: writer.arguments, loops: op.loops }
    }
}

fn group(keyword: &str, values: &[Typed]) -> String {
    let (names, types): (Vec<_>, Vec<_>) = values.iter().cloned().unzip();
    if values.is_empty() {
        String::new()
    } else {
        format!("{keyword}({} : {})", list(names), list(types))
    }
}

fn shaped(kind: &str, sizes: impl IntoIterator<Item: ToString>, element: &str) -> String {
    let sizes: String = sizes.into_iter().map(|size| size.to_string() + "x").collect();
    format!("{kind}<{sizes}{element}>")
}

impl Writer<'_> {
    fn kind(&self) -> &'static str {
        if self.container == Container::Tensor { "tensor" } else { "memref" }
    }

    fn operand(&mut self, &Operand { ref shape, element }: &Operand) -> Typed {
        let Some(shape) = shape else {
            let number = self.elements(&[], element);
            return self.parameter(element.into(), format!("{number} : {element}"));
        };
        let (kind, is_tensor) = (self.kind(), self.container == Container::Tensor);
        let exact = shaped(kind, shape, element);
        let hide = |size: &i64| match self.has_dynamic_sizes && self.rng.bool() {
            true => "?".to_owned(),
            false => size.to_string(),
        };
        let vague = shaped(kind, shape.iter().map(hide).collect::<Vec<_>>(), element);
        let has_elements = !shape.is_empty() && !shape.contains(&0);
        match self.rng.u32(..10) {
            0 | 1 => {
                let (source, _) = self.data(exact.clone(), shape, element);
                self.define(format!("{kind}.cast {source} : {exact} to {vague}"), vague)
            }
            2 | 3 if has_elements => self.slice(shape, element),
            4 if has_elements && is_tensor => self.padded(shape, element),
            5 if has_elements && is_tensor => self.reshaped_fill(shape, element),
            _ => self.data(vague, shape, element),
        }
    }

    fn slice(&mut self, shape: &[i64], element: &'static str) -> Typed {
        let offsets: Vec<_> = shape.iter().map(|_| self.rng.i64(0..3)).collect();
        let steps: Vec<_> = shape.iter().map(|_| pick(self.rng, &[1, 1, 2])).collect();
        let whole: Vec<_> =
            (0..shape.len()).map(|at| offsets[at] + shape[at] * steps[at]).collect();
        let (source, from) = self.data(shaped(self.kind(), &whole, element), &whole, element);
        let rows = || (0..shape.len()).map(|at| whole[at + 1..].iter().product::<i64>());
        let strides = list(rows().zip(&steps).map(|(row, step)| row * step));
        let start: i64 = rows().zip(&offsets).map(|(row, offset)| row * offset).sum();
        let (op, element) = match self.container {
            Container::Tensor => ("tensor.extract_slice", element.to_owned()),
            Container::Buffer => {
                ("memref.subview", format!("{element}, strided<[{strides}], offset: {start}>"))
            }
        };
        let to = shaped(self.kind(), shape, &element);
        let [offsets, sizes, steps] = [&offsets, shape, &steps].map(list);
        self.define(format!("{op} {source}[{offsets}] [{sizes}] [{steps}] : {from} to {to}"), to)
    }

    fn padded(&mut self, shape: &[i64], element: &'static str) -> Typed {
        let inner: Vec<_> = shape.iter().map(|&size| self.rng.i64(1..=size)).collect();
        let low: Vec<_> =
            (0..shape.len()).map(|at| self.rng.i64(0..=shape[at] - inner[at])).collect();
        let high = list((0..shape.len()).map(|at| shape[at] - inner[at] - low[at]));
        let (value, _) = self.operand(&Operand { shape: None, element });
        let (source, from) = self.data(shaped("tensor", &inner, element), &inner, element);
        let indices = list((0..shape.len()).map(|at| format!("%at{at}: index")));
        let region = format!("{{ ^bb0({indices}): tensor.yield {value} : {element} }}");
        let (low, to) = (list(low), shaped("tensor", shape, element));
        self.define(
            format!("tensor.pad {source} low[{low}] high[{high}] {region} : {from} to {to}"),
            to,
        )
    }

    fn reshaped_fill(&mut self, shape: &[i64], element: &'static str) -> Typed {
        let (value, _) = self.operand(&Operand { shape: None, element });
        let flat = [shape.iter().product()];
        let (output, from) = self.data(shaped("tensor", flat, element), &flat, element);
        let fill =
            format!("linalg.fill ins({value} : {element}) outs({output} : {from}) -> {from}");
        let (filled, _) = self.define(fill, from.clone());
        let (group, sizes, to) =
            (list(0..shape.len()), list(shape), shaped("tensor", shape, element));
        let expand = format!("tensor.expand_shape {filled} [[{group}]] output_shape [{sizes}]");
        self.define(format!("{expand} : {from} into {to}"), to)
    }

    fn define(&mut self, op: String, ty: String) -> Typed {
        let name = format!("%made{}", self.lines.len());
        self.lines.push(format!("  {name} = {op}\n"));
        (name, ty)
    }

    fn data(&mut self, ty: String, shape: &[i64], element: &str) -> Typed {
        let elements =
            if shape.contains(&0) { String::new() } else { self.elements(shape, element) };
        self.parameter(ty, format!("dense<{elements}> : {}", shaped("tensor", shape, element)))
    }

    fn parameter(&mut self, ty: String, argument: String) -> Typed {
        let name = format!("%given{}", self.parameters.len());
        self.parameters.push(format!("{name}: {ty}"));
        self.arguments.push(argument);
        (name, ty)
    }

    /// Small whole numbers, so that a sum of floats is exact in any order.
    fn elements(&mut self, shape: &[i64], element: &str) -> String {
        let [size, rest @ ..] = shape else {
            let point = if element.starts_with('f') { ".0" } else { "" };
            return format!("{}{point}", self.rng.i32(-9..=9));
        };
        format!("[{}]", list((0..*size).map(|_| self.elements(rest, element))))
    }
}
