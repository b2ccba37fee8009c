//! One run, from input to output.

use std::io;

use ods_ir::{Context, Error, Op, Result, Trait};

use crate::command::Request;
use crate::driver::Console;
use crate::input::{Chunk, Input, SPLIT_MARKER};
use crate::output::Output;
use crate::{Driver, excerpt, expectations, op_list};

pub(crate) struct Job<'j> {
    pub(crate) driver: &'j Driver,
    pub(crate) request: &'j Request,
    /// Whether any of the input was bad. What is wrong with it has been reported.
    pub(crate) failed: bool,
}

impl Job<'_> {
    pub(crate) fn run(&mut self, console: &mut Console<'_>) -> io::Result<()> {
        let mut output = match &self.request.output {
            Some(path) => Output::file(path)?,
            None => Output::standard(console.stdout),
        };
        if self.request.list_ops {
            output.write(|out| op_list::write(&self.driver.context(), out))?;
            return output.finish(true);
        }
        let input = Input::read(self.request.input.as_deref(), console.stdin)?;
        let mut last = None;
        for (index, chunk) in input.chunks(self.request.split).into_iter().enumerate() {
            if let Some((ctx, Some(module))) = last.take() {
                self.print(&ctx, module, &mut output)?;
            }
            if index > 0 {
                output.write(|out| writeln!(out, "{SPLIT_MARKER}"))?;
            }
            let mut ctx = self.driver.context();
            let (to_print, errors) = match (self.prepare(&mut ctx, chunk), &self.request.run) {
                (Ok(module), None) => (Some(module), Vec::new()),
                (Ok(module), Some(run)) => {
                    let ran = run.execute(&mut ctx, module, &mut output, console.is_terminal)?;
                    (None, Vec::from_iter(ran.err()))
                }
                (Err(errors), _) => (None, errors),
            };
            for error in self.complaints(chunk, errors) {
                self.failed = true;
                let report = excerpt::render(&error, chunk, console.colour);
                // The exit status still tells, if nobody reads the messages.
                _ = console.stderr.write_all(report.as_bytes());
            }
            last = Some((ctx, to_print));
        }
        // Printing takes as much memory as the input did, so the two are not held at once.
        drop(input);
        if let Some((ctx, Some(module))) = &last {
            self.print(ctx, *module, &mut output)?;
        }
        if console.exits {
            std::mem::forget(last);
        }
        output.finish(!self.failed)
    }

    /// Reads, verifies and transforms.
    fn prepare(&self, ctx: &mut Context, chunk: Chunk<'_>) -> Result<Op, Vec<Error>> {
        let module = self.read(ctx, chunk).map_err(|error| vec![error])?;
        module.verify(ctx).map_err(|first| match self.request.verify_diagnostics {
            true => all_errors(ctx, module, first),
            false => vec![first],
        })?;
        self.transform(ctx, module).map_err(|error| vec![error])?;
        Ok(module)
    }

    fn read(&self, ctx: &mut Context, chunk: Chunk<'_>) -> Result<Op> {
        ctx.allow_unregistered(self.request.allow_unregistered);
        let module = *ctx.parse_unverified(chunk.file, chunk.text, chunk.first_line)?;
        // MLIR puts the module that it wraps round a later part just after that part's marker.
        if chunk.first_line > 1 && module.location(ctx) == ctx.file_location(chunk.file, 0, 0) {
            let column = SPLIT_MARKER.len() as u32 + 1;
            module.set_location(ctx, ctx.file_location(chunk.file, chunk.first_line, column));
        }
        Ok(module)
    }

    fn transform(&self, ctx: &mut Context, module: Op) -> Result {
        for (name, run) in &self.request.passes {
            ctx.take_changed();
            run(ctx, module)?;
            if ctx.take_changed() {
                module.verify(ctx).map_err(|error| {
                    error.with_note(None, format!("the IR was valid before --{name}"))
                })?;
            }
        }
        Ok(())
    }

    fn print(&self, ctx: &Context, module: Op, output: &mut Output<'_>) -> io::Result<()> {
        output.write(|out| {
            module.print(ctx, self.request.print).write_to(out)?;
            // MLIR ends a whole file, with its aliases, in a blank line.
            if self.request.print.local_scope { Ok(()) } else { writeln!(out) }
        })
    }

    fn complaints(&self, chunk: Chunk<'_>, errors: Vec<Error>) -> Vec<Error> {
        if self.request.verify_diagnostics {
            expectations::mismatches(chunk, errors)
        } else {
            errors
        }
    }
}

/// The first error of each function, or like op, of a module whose first error is in one of those.
fn all_errors(ctx: &Context, module: Op, first: Error) -> Vec<Error> {
    let members = module.blocks(ctx).flat_map(|block| block.ops(ctx));
    let isolated = members.filter(|op| op.has(ctx, Trait::IsolatedFromAbove));
    let errors: Vec<_> = isolated.filter_map(|op| op.verify(ctx).err()).collect();
    if errors.contains(&first) { errors } else { vec![first] }
}
