func.func @floats(%a: f32, %i: i32, %v: vector<4xf16>) {
  %0 = math.absf %a : f32
  %1 = math.acos %a : f32
  %2 = math.acosh %a : f32
  %3 = math.asin %a : f32
  %4 = math.asinh %a : f32
  %5 = math.atan %a : f32
  %6 = math.atanh %a : f32
  %7 = math.cbrt %a : f32
  %8 = math.ceil %a : f32
  %9 = math.cos %a : f32
  %10 = math.cosh %a : f32
  %11 = math.erf %a : f32
  %12 = math.erfc %a : f32
  %13 = math.exp %a : f32
  %14 = math.exp2 %a : f32
  %15 = math.expm1 %a : f32
  %16 = math.floor %a : f32
  %17 = math.log %a : f32
  %18 = math.log10 %a : f32
  %19 = math.log1p %a : f32
  %20 = math.log2 %a : f32
  %21 = math.round %a : f32
  %22 = math.roundeven %a : f32
  %23 = math.rsqrt %a : f32
  %24 = math.sin %a : f32
  %25 = math.sinh %a : f32
  %26 = math.sqrt %a : f32
  %27 = math.tan %a : f32
  %28 = math.tanh %a : f32
  %29 = math.trunc %a : f32
  %30 = math.isfinite %a : f32
  %31 = math.isinf %a : f32
  %32 = math.isnan %a : f32
  %33 = math.isnormal %a : f32
  %34:2 = math.sincos %a : f32
  %35 = math.atan2 %a, %a : f32
  %36 = math.copysign %a, %a : f32
  %37 = math.powf %a, %a : f32
  %38 = math.exp %v fastmath<afn> : vector<4xf16>
  %39 = math.isnan %v {fastmath = #arith.fastmath<fast>} : vector<4xf16>
  %40 = math.clampf %a to [%a, %a] fastmath<nnan> : f32
  %41 = math.fma %v, %v, %v : vector<4xf16>
  %42 = math.fpowi %a, %i : f32, i32
  return
}

func.func @integers(%a: i32, %t: tensor<?xindex>) {
  %0 = math.absi %a : i32
  %1 = math.ctlz %a : i32
  %2 = math.cttz %a : i32
  %3 = math.ctpop %a : i32
  %4 = math.ipowi %t, %t : tensor<?xindex>
  return
}
