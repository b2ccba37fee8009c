//! One run, from input to output.

use std::io;

use ods_ir::{Context, Error, Op, Result};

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
        let mut output = Output::open(self.request.output.as_deref(), console.stdout)?;
        if self.request.list_ops {
            output.write(|out| op_list::write(&self.driver.context(), out))?;
            return output.finish(true);
        }
        let input = Input::read(self.request.input.as_deref(), console.stdin)?;
        let chunks = input.chunks(self.request.split);
        for (index, &chunk) in chunks.iter().enumerate() {
            if index > 0 {
                output.write(|out| writeln!(out, "{SPLIT_MARKER}"))?;
            }
            let mut ctx = self.driver.context();
            let transformed = self.transform(&mut ctx, chunk);
            let error = match (transformed, &self.request.run) {
                (Ok(module), Some(run)) => {
                    run.execute(&mut ctx, module, &mut output, console.is_terminal)?.err()
                }
                (Ok(module), None) => self.print(&ctx, module, &mut output).map(|()| None)?,
                (Err(error), _) => Some(error),
            };
            for error in self.complaints(chunk, error) {
                self.failed = true;
                let report = excerpt::render(&error, chunk, console.colour);
                // The exit status still tells, if nobody reads the messages.
                _ = console.stderr.write_all(report.as_bytes());
            }
            if console.exits && index + 1 == chunks.len() {
                std::mem::forget(ctx);
            }
        }
        output.finish(!self.failed)
    }

    fn transform(&self, ctx: &mut Context, chunk: Chunk<'_>) -> Result<Op> {
        ctx.allow_unregistered(self.request.allow_unregistered);
        let module = *ctx.parse_unverified(chunk.file, chunk.text, chunk.first_line)?;
        // MLIR puts the module that it wraps round a later part just after that part's marker.
        if chunk.first_line > 1 && module.location(ctx) == ctx.file_location(chunk.file, 0, 0) {
            let column = SPLIT_MARKER.len() as u32 + 1;
            module.set_location(ctx, ctx.file_location(chunk.file, chunk.first_line, column));
        }
        module.verify(ctx)?;
        for (name, run) in &self.request.passes {
            ctx.take_changed();
            run(ctx, module)?;
            if ctx.take_changed() {
                module.verify(ctx).map_err(|error| {
                    error.with_note(None, format!("the IR was valid before --{name}"))
                })?;
            }
        }
        Ok(module)
    }

    fn print(&self, ctx: &Context, module: Op, output: &mut Output<'_>) -> io::Result<()> {
        output.write(|out| {
            module.print(ctx, self.request.print).write_to(out)?;
            // MLIR ends a whole file, with its aliases, in a blank line.
            if self.request.print.local_scope { Ok(()) } else { writeln!(out) }
        })
    }

    fn complaints(&self, chunk: Chunk<'_>, error: Option<Error>) -> Vec<Error> {
        if self.request.verify_diagnostics {
            expectations::mismatches(chunk, error)
        } else {
            error.into_iter().collect()
        }
    }
}
