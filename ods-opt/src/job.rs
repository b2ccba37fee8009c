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
        let chunks = input.chunks(self.request.split);
        for (index, &chunk) in chunks.iter().enumerate() {
            if index > 0 {
                output.write(|out| writeln!(out, "{SPLIT_MARKER}"))?;
            }
            let mut ctx = self.driver.context();
            let errors = match self.read(&mut ctx, chunk) {
                Ok(module) => match module.verify(&ctx) {
                    Ok(()) => Vec::from_iter(
                        self.process(&mut ctx, module, &mut output, console.is_terminal)?.err(),
                    ),
                    Err(first) if self.request.verify_diagnostics => {
                        all_errors(&ctx, module, first)
                    }
                    Err(first) => vec![first],
                },
                Err(error) => vec![error],
            };
            for error in self.complaints(chunk, errors) {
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

    /// Transforms a valid module, and prints or runs it. The inner error is the input's.
    fn process(
        &self,
        ctx: &mut Context,
        module: Op,
        output: &mut Output<'_>,
        shows_progress: bool,
    ) -> io::Result<Result> {
        match (self.transform(ctx, module), &self.request.run) {
            (Ok(()), Some(run)) => run.execute(ctx, module, output, shows_progress),
            (Ok(()), None) => self.print(ctx, module, output).map(Ok),
            (failure, _) => Ok(failure),
        }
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
