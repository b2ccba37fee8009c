func.func @for(%n: index, %i: i32, %x: f32) {
  scf.for %j = %n to %n step %n {}
  scf.for %j = %i to %i step %i : i32 {
    scf.yield
  } {note}
  %0 = scf.for unsigned %j = %i to %i step %i iter_args(%a = %x) -> f32 : i32 {
    scf.yield %a : f32
  }
  %1:2 = scf.for %j = %n to %n step %n iter_args(%a = %0, %b = %n) -> (f32, index) {
    scf.for %k = %j to %b step %n {}
    scf.yield %a, %j : f32, index
  }
  return
}

func.func @if(%c: i1, %x: f32) {
  scf.if %c {}
  scf.if %c {} else {} {note}
  %0 = scf.if %c -> f32 {
    scf.yield %x : f32
  } else {
    scf.yield {note} %x : f32
  }
  return
}

func.func @while(%c: i1, %i: i32, %x: f32) {
  scf.while () : () -> () {
    scf.condition(%c)
  } do {
    scf.yield
  }
  %0 = scf.while (%a = %x, %b = %i) : (f32, i32) -> i1 {
    scf.condition(%c) {note} %c : i1
  } do {
  ^after(%flag: i1):
    scf.yield %x, %i : f32, i32
  } attributes {note}
  return
}

func.func @execute_region(%c: i1, %x: f32) {
  scf.execute_region {
    scf.yield
  }
  %0 = scf.execute_region -> f32 no_inline {
    cf.cond_br %c, ^left, ^right
  ^left:
    scf.yield %x : f32
  ^right:
    scf.yield %x : f32
  } {note}
  return
}

func.func @index_switch(%n: index, %x: f32) {
  scf.index_switch %n default {}
  scf.index_switch %n case 2 { scf.yield } default {}
  %0 = scf.index_switch %n {note} -> f32
  case 2 { scf.yield %x : f32 }
  case -5 { scf.yield %x : f32 }
  default { scf.yield %x : f32 }
  return
}

func.func @parallel(%n: index, %i: i32, %x: f32) {
  scf.parallel (%j) = (%n) to (%n) step (%n) {}
  %0:2 = scf.parallel (%j, %k) = (%n, %n) to (%n, %n) step (%n, %n) init (%x, %i) -> (f32, i32) {
    scf.reduce(%x, %i : f32, i32) {
    ^join(%a: f32, %b: f32):
      scf.reduce.return %a : f32
    }, {
    ^join(%a: i32, %b: i32):
      scf.reduce.return %b {note} : i32
    } {note}
  } {note}
  return
}
