func.func @branches(%c: i1, %i: i32, %x: f32) {
  cf.assert %c, "two\nlines" {note}
  cf.br ^one(%i : i32) {note}
^one(%a: i32):
  cf.cond_br %c weights([3, 4]), ^one(%a : i32), ^none {note}
^none:
  cf.cond_br %c, ^none, ^two(%x, %i : f32, i32)
^two(%y: f32, %b: i32):
  cf.br ^none
}

func.func @switches(%c: i1, %i: i32, %x: f32, %signed: si8) {
  cf.switch %i : i32, [default: ^none, -1: ^one(%i : i32), 300: ^two(%x, %i : f32, i32), 7: ^none] {note}
^none:
  cf.switch %c : i1, [default: ^one(%i : i32)]
^one(%a: i32):
  cf.switch %c : i1, [default: ^one(%a : i32), 1: ^none, false: ^none]
^two(%y: f32, %b: i32):
  cf.switch %signed : si8, [default: ^none, -2: ^none, -2: ^none]
}
