// The least that MLIR compiles again when a structured op changes: their registration.

#include "mlir/Dialect/Linalg/IR/Linalg.h"

struct StructuredOps : mlir::Dialect {
  void addAll();
};

void StructuredOps::addAll() {
  addOperations<
#define GET_OP_LIST
#include "mlir/Dialect/Linalg/IR/LinalgStructuredOps.cpp.inc"
      >();
}
