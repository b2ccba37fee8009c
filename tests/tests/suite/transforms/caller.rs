//! Writes a `@main` that calls each public function of a module on fixed data.

use dialect_core::func::FuncOp;
use ods_ir::{Context, Type};

/// The size of each `?` in an argument that has no `test.shape`.
const DYNAMIC_SIZE: i64 = 5;

#[derive(Default)]
pub struct Caller {
    /// The function that each printed tensor or buffer comes from.
    pub sources: Vec<String>,
    globals: String,
    body: String,
}

impl Caller {
    /// The calls print every result, and every buffer that was passed.
    pub fn of(program: &str) -> Self {
        let mut ctx = crate::driver().context();
        let module = ctx.parse("program.mlir", program).unwrap();
        let mut caller = Self::default();
        for function in module.find_all::<FuncOp>(&ctx) {
            if function.sym_visibility(&ctx).is_none() {
                caller.call(&ctx, function);
            }
        }
        caller
    }

    /// A printed module with `@main` added.
    pub fn added_to(&self, module: &str) -> String {
        let start = module.trim_end().strip_suffix('}').expect("a module ends in a brace");
        let printers = ["f32", "i32", "i64"].map(|element| {
            format!(
                "func.func private @printMemref{}(memref<*x{element}>)\n",
                element.to_uppercase()
            )
        });
        let (globals, body) = (&self.globals, &self.body);
        format!("{start}{globals}{}func.func @main() {{\n{body}return\n}}\n}}", printers.concat())
    }

    fn call(&mut self, ctx: &Context, function: FuncOp) {
        let (name, signature) = (function.sym_name(ctx), function.signature(ctx));
        let mut printed = Vec::new();
        let mut arguments = Vec::new();
        for (position, &ty) in signature.inputs.iter().enumerate() {
            let argument = format!("{name}_{position}");
            self.argument(ctx, &argument, ty, &shape(ctx, function, position));
            arguments.push(format!("%{argument}"));
            printed.extend(ty.is_memref(ctx).then(|| (format!("%{argument}"), ty)));
        }
        let results = signature.results.iter().enumerate();
        printed.extend(results.map(|(position, &ty)| (format!("%{name}#{position}"), ty)));
        if !signature.results.is_empty() {
            self.body += &format!("%{name}:{} = ", signature.results.len());
        }
        let ty = function.function_type(ctx).display(ctx);
        self.body += &format!("func.call @{name}({}) : {ty}\n", arguments.join(", "));
        for (value, ty) in printed {
            self.print(ctx, &value, ty);
            self.sources.push(name.to_owned());
        }
    }

    /// The numbers are small and whole, so that sums of floats are exact in any order.
    fn argument(&mut self, ctx: &Context, name: &str, ty: Type, shape: &[i64]) {
        let mut random = fastrand::Rng::with_seed(self.body.len() as u64);
        let fraction = if ty.element_type(ctx).is_float(ctx) { ".0" } else { "" };
        let elements = nested(shape, &mut || format!("{}{fraction}", random.i32(-9..10)));
        let sizes: Vec<_> = shape.iter().map(|&size| ods_ir::Dim::fixed(size)).collect();
        let (given, fixed) = (ty.display(ctx), ty.with_shape(ctx, &sizes).display(ctx));
        let dense =
            if shape.contains(&0) { "dense<>".to_owned() } else { format!("dense<{elements}>") };
        self.body += &if ty.is_memref(ctx) {
            self.globals += &format!("memref.global @{name} : {fixed} = {dense}\n");
            format!(
                "%{name}_data = memref.get_global @{name} : {fixed}
                 %{name} = memref.cast %{name}_data : {fixed} to {given}\n"
            )
        } else if ty.is_tensor(ctx) {
            // Where MLIR must copy an output that no body reads, it loses the elements that stay.
            // A tensor that it may write to is not copied.
            format!(
                "%{name}_data = arith.constant {dense} : {fixed}
                 %{name}_own = bufferization.alloc_tensor() copy(%{name}_data) : {fixed}
                 %{name} = tensor.cast %{name}_own : {fixed} to {given}\n"
            )
        } else {
            format!("%{name} = arith.constant {elements} : {given}\n")
        };
    }

    fn print(&mut self, ctx: &Context, value: &str, ty: Type) {
        let (id, element) = (self.sources.len(), ty.element_type(ctx).display(ctx).to_string());
        let (unranked, mut buffer, mut buffer_type) =
            (format!("memref<*x{element}>"), value.to_owned(), ty);
        if let Some(tensor) = ty.as_tensor(ctx) {
            (buffer, buffer_type) =
                (format!("%buffer{id}"), ctx.memref_type(&tensor.shape, tensor.element));
            let (from, to) = (ty.display(ctx), buffer_type.display(ctx));
            self.body +=
                &format!("{buffer} = bufferization.to_buffer {value} read_only : {from} to {to}\n");
        }
        self.body += &format!(
            "%shown{id} = memref.cast {buffer} : {} to {unranked}
             func.call @printMemref{}(%shown{id}) : ({unranked}) -> ()\n",
            buffer_type.display(ctx),
            element.to_uppercase()
        );
    }
}

fn shape(ctx: &Context, function: FuncOp, argument: usize) -> Vec<i64> {
    let attrs = function.arg_attrs(ctx).and_then(|all| all[argument].as_dictionary(ctx));
    if let Some([(_, sizes)]) = attrs {
        return sizes.as_array(ctx).unwrap().iter().map(|size| size.as_i64(ctx).unwrap()).collect();
    }
    let sizes = function.signature(ctx).inputs[argument].shape(ctx).unwrap_or_default();
    sizes.iter().map(|size| size.get().unwrap_or(DYNAMIC_SIZE)).collect()
}

fn nested(shape: &[i64], element: &mut dyn FnMut() -> String) -> String {
    let Some((&size, inner)) = shape.split_first() else { return element() };
    format!("[{}]", (0..size).map(|_| nested(inner, element)).collect::<Vec<_>>().join(", "))
}
