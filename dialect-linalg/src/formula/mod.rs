//! The bodies that an op's kind defines.

mod casts;
mod equivalence;
mod functions;

use ods_ir::{Attr, Builder, OpDef, OpState, Result, Type, Value};
use smallvec::SmallVec;

use crate::YieldOp;

/// A body, as the scalar ops that it becomes for given element types.
///
/// Its methods add a function by MLIR's rules, and fail if the function cannot take the types.
/// One formula serves the builder, the parser and the verifier of all ops with those types.
pub struct Formula {
    /// The types of the body's arguments. They are its first terms, and instructions follow.
    arguments: Vec<Type>,
    instructions: Vec<Instruction>,
    yields: Vec<Term>,
}

/// A value in a [`Formula`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    position: usize,
    ty: Type,
}

/// An op with one result.
struct Instruction {
    def: &'static OpDef,
    /// Its first attribute. The others have their defaults.
    attr: Option<Attr>,
    operands: SmallVec<[Term; 3]>,
    ty: Type,
}

impl Instruction {
    fn given_attr(&self, slot: usize) -> Option<Attr> {
        self.attr.filter(|_| slot == 0)
    }
}

impl Term {
    /// Its type.
    pub fn ty(self) -> Type {
        self.ty
    }
}

impl Formula {
    pub(crate) fn new(arguments: Vec<Type>) -> Self {
        Self { arguments, instructions: Vec::new(), yields: Vec::new() }
    }

    /// The current element of the operand at this position.
    pub fn argument(&self, operand: usize) -> Term {
        Term { position: operand, ty: self.arguments[operand] }
    }

    /// Stores a value in the next output.
    pub fn store(&mut self, value: Term) {
        self.yields.push(value);
    }

    fn push(
        &mut self,
        def: &'static OpDef,
        attr: Option<Attr>,
        operands: &[Term],
        ty: Type,
    ) -> Term {
        let position = self.arguments.len() + self.instructions.len();
        self.instructions.push(Instruction { def, attr, operands: operands.into(), ty });
        Term { position, ty }
    }

    /// Fills a block that has these arguments.
    pub(crate) fn build(&self, b: &mut Builder<'_>, arguments: &[Value]) -> Result {
        let mut values = SmallVec::<[Value; 16]>::from_slice(arguments);
        for instruction in &self.instructions {
            let mut state = OpState::new(instruction.def);
            for operand in &instruction.operands {
                state.operand(values[operand.position]);
            }
            let op = b.create(state.attr(0, instruction.attr).result(instruction.ty))?;
            values.push(op.result(b));
        }
        let yields = self.yields.iter().map(|term| values[term.position]);
        YieldOp::build(b, &yields.collect::<SmallVec<[Value; 4]>>()).map(drop)
    }
}
