func.func private @declared(i32 {my.flag}, f32) -> (i32 {my.number = 1}, f32) attributes {no_inline, x = 1}
func.func nested @returns_function() -> (() -> ())
func.func private @"not an identifier"(%named: i32 loc("here")) -> ()
func.func private @empty_dictionaries(i32) -> i32 attributes {arg_attrs = [{}], res_attrs = [{}]}

func.func public @defined(%a: i32 {my.flag} loc("a")) -> (i32 {}) {
  return %a : i32
}

func.func @labelled(i32) -> (i32 {my.flag}) {
^entry(%a: i32):
  func.return {note} %a : i32
}

func.func @calls(%a: i32, %b: f32) {
  %0:2 = call @declared(%a, %b) : (i32, f32) -> (i32, f32)
  %1 = func.call @defined(%0#0) {no_inline, arg_attrs = [{my.flag}]} : (i32) -> i32
  call @later() : () -> ()
  %2 = constant @returns_function : () -> (() -> ())
  %3 = call_indirect %2() : () -> (() -> ())
  %4 = constant {note} @declared : (i32, f32) -> (i32, f32)
  %5:2 = call_indirect %4(%1, %b) {note} : (i32, f32) -> (i32, f32)
  call_indirect %3() : () -> ()
  return
}

func.func private @later()
