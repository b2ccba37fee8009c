// FLAGS: --run=main

// A caller's values survive a recursive call.
func.func @fibonacci(%n: i32) -> i32 {
  %one = arith.constant 1 : i32
  %is_small = arith.cmpi sle, %n, %one : i32
  %result = scf.if %is_small -> i32 {
    scf.yield %n : i32
  } else {
    %m = arith.subi %n, %one : i32
    %l = arith.subi %m, %one : i32
    %a = func.call @fibonacci(%m) : (i32) -> i32
    %f = func.constant @fibonacci : (i32) -> i32
    %b = func.call_indirect %f(%l) : (i32) -> i32
    %sum = arith.addi %a, %b : i32
    scf.yield %sum : i32
  }
  return %result : i32
}

func.func @main() {
  %n = arith.constant 12 : i32
  %result = call @fibonacci(%n) : (i32) -> i32
  vector.print %result : i32
  return
}

// -----

// Carried values change all at once, and a loop without trips gives what it was given.
func.func @main() {
  %from = arith.constant -3 : i8
  %to = arith.constant 9 : i8
  %step = arith.constant 5 : i8
  %swapped:2 = scf.for %i = %from to %to step %step iter_args(%a = %to, %b = %step) -> (i8, i8) : i8 {
    vector.print %i : i8
    scf.yield %b, %a : i8, i8
  }
  %kept = scf.for unsigned %i = %from to %to step %step iter_args(%a = %from) -> (i8) : i8 {
    scf.yield %i : i8
  }
  %doubled = scf.while (%x = %step) : (i8) -> i8 {
    %more = arith.cmpi sgt, %x, %from : i8
    scf.condition(%more) %x : i8
  } do {
  ^bb0(%x: i8):
    %next = arith.addi %x, %x : i8
    scf.yield %next : i8
  }
  %all = vector.from_elements %swapped#0, %swapped#1, %kept, %doubled : vector<4xi8>
  vector.print %all : vector<4xi8>
  return
}

// -----

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c7 = arith.constant 7 : index
  %sum = scf.parallel (%i, %j) = (%c1, %c0) to (%c7, %c2) step (%c2, %c1) init (%c7) -> index {
    %place = affine.apply affine_map<(i, j)[s] -> ((i - 4) floordiv 2 + j * 10 + s mod 4)>(%i, %j)[%c7]
    %least = affine.min affine_map<(x) -> (x, 12)>(%place)
    %most = affine.max affine_map<(x) -> (x, 2)>(%least)
    scf.reduce(%most : index) {
    ^bb0(%a: index, %b: index):
      %total = arith.addi %a, %b : index
      scf.reduce.return %total : index
    }
  }
  vector.print %sum : index
  %chosen = scf.index_switch %c2 -> index
  case 2 {
    scf.yield %c7 : index
  }
  default {
    scf.yield %c0 : index
  }
  vector.print %chosen : index
  %start = arith.constant -2 : i32
  %one = arith.constant 1 : i32
  cf.br ^head(%start : i32)
^head(%n: i32):
  %next = arith.addi %n, %one : i32
  cf.switch %n : i32, [default: ^head(%next : i32), -1: ^say, 1: ^end]
^say:
  vector.print str "minus one\n"
  cf.br ^head(%next : i32)
^end:
  vector.print %next : i32
  return
}
