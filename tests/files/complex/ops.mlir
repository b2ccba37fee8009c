func.func @ops(%z: complex<f32>, %f: f32, %i: i64) {
  %0 = complex.constant [1.0 : f32, -2.5 : f32] : complex<f32>
  %1 = complex.constant [1 : i32, 2 : i32] : complex<i32>
  %2 = complex.create %f, %f : complex<f32>
  %3 = complex.re %z : complex<f32>
  %4 = complex.im %z : complex<f32>
  %5 = complex.abs %z : complex<f32>
  %6 = complex.angle %z : complex<f32>
  %7 = complex.conj %z : complex<f32>
  %8 = complex.cos %z : complex<f32>
  %9 = complex.exp %z : complex<f32>
  %10 = complex.expm1 %z : complex<f32>
  %11 = complex.log %z : complex<f32>
  %12 = complex.log1p %z : complex<f32>
  %13 = complex.neg %z : complex<f32>
  %14 = complex.rsqrt %z : complex<f32>
  %15 = complex.sign %z : complex<f32>
  %16 = complex.sin %z : complex<f32>
  %17 = complex.sqrt %z : complex<f32>
  %18 = complex.tan %z : complex<f32>
  %19 = complex.tanh %z : complex<f32>
  %20 = complex.add %z, %z : complex<f32>
  %21 = complex.sub %z, %z : complex<f32>
  %22 = complex.mul %z, %z : complex<f32>
  %23 = complex.div %z, %z : complex<f32>
  %24 = complex.pow %z, %z : complex<f32>
  %25 = complex.atan2 %z, %z : complex<f32>
  %26 = complex.eq %z, %z : complex<f32>
  %27 = complex.neq %z, %z : complex<f32>
  %28 = complex.mul %z, %z fastmath<contract> : complex<f32>
  %29 = complex.powi %z, %i : complex<f32>, i64
  %30 = complex.bitcast %z : complex<f32> to i64
  %31 = complex.bitcast %i : i64 to complex<f32>
  return
}
