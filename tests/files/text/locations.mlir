// FLAGS: --allow-unregistered-dialect --mlir-print-debuginfo
#early = loc("early.py":1:2)
module {
  func.func @f(%a: i32 loc("a"), %b: f32 loc(unknown)) -> i32 {
    "t.range"() {at = #early} : () -> () loc("f.py":1:2 to 3:4)
    "t.columns"() : () -> () loc("f.py":1:2 to :5)
    "t.line"() : () -> () loc("f.py":7)
    "t.call"() : () -> () loc(callsite("inner"("f.py":2:2) at #early))
    "t.fused"() : () -> () loc(fused[fused["a", "b"], "a", unknown])
    "t.noted"() {m = affine_map<(i) -> (i)>} : () -> () loc(fused<"why">[#early])
    cf.br ^next(%a : i32) loc(#late)
  ^next(%c: i32 loc("c")):
    return %c : i32 loc(unknown)
  } loc("f")
} loc("module")
#late = loc("late.py":3:4)
