// FLAGS: --canonicalize
// MLIR-READS-OUTPUT: MLIR has more patterns, and orders constants differently.
func.func private @step(index, f32) -> f32
func.func private @effect()

func.func @for(%n: index, %x: f32) -> (f32, f32, f32, f32) {
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  %backwards = scf.for %j = %c5 to %c2 step %n iter_args(%a = %x) -> f32 {
    %0 = func.call @step(%j, %a) : (index, f32) -> f32
    scf.yield %0 : f32
  }
  %same_bounds = scf.for %j = %n to %n step %n iter_args(%a = %x) -> f32 {
    %0 = func.call @step(%j, %a) : (index, f32) -> f32
    scf.yield %0 : f32
  }
  %once = scf.for %j = %c2 to %c5 step %c5 iter_args(%a = %x) -> f32 {
    %0 = func.call @step(%j, %a) : (index, f32) -> f32
    scf.yield %0 : f32
  }
  %twice = scf.for %j = %c2 to %c5 step %c2 iter_args(%a = %x) -> f32 {
    %0 = func.call @step(%j, %a) : (index, f32) -> f32
    scf.yield %0 : f32
  }
  return %backwards, %same_bounds, %once, %twice : f32, f32, f32, f32
}

func.func @unsigned_bound_with_top_bit_stays() {
  %one = arith.constant 1 : i8
  %large = arith.constant 200 : i8
  scf.for unsigned %j = %one to %large step %one : i8 {
    func.call @effect() : () -> ()
  }
  return
}

func.func @if(%c: i1, %x: f32, %y: f32) -> f32 {
  %false = arith.constant false
  scf.if %false {
    func.call @effect() : () -> ()
  }
  scf.if %c {}
  %0 = scf.if %false -> f32 {
    scf.yield %x : f32
  } else {
    scf.yield %y : f32
  }
  return %0 : f32
}

func.func @index_switch(%x: f32, %y: f32) -> (f32, f32) {
  %c2 = arith.constant 2 : index
  %0 = scf.index_switch %c2 -> f32 case 2 { scf.yield %x : f32 } default { scf.yield %y : f32 }
  %1 = scf.index_switch %c2 -> f32 case 3 { scf.yield %x : f32 } default { scf.yield %y : f32 }
  return %0, %1 : f32, f32
}

func.func @execute_region() {
  scf.execute_region {
    func.call @effect() : () -> ()
    scf.yield
  }
  scf.execute_region no_inline {
    func.call @effect() : () -> ()
    scf.yield
  }
  return
}

func.func @empty_parallel(%n: index, %m: index) {
  scf.parallel (%j, %k) = (%n, %m) to (%m, %m) step (%n, %n) {
    func.call @effect() : () -> ()
  }
  scf.forall (%j, %k) in (%n, 0) {
    func.call @effect() : () -> ()
  }
  return
}
