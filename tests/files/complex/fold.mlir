// FLAGS: --canonicalize

func.func @rejoined(%z: complex<f32>) -> complex<f32> {
  %re = complex.re %z : complex<f32>
  %im = complex.im %z : complex<f32>
  %0 = complex.create %re, %im : complex<f32>
  %1 = complex.neg %0 : complex<f32>
  %2 = complex.neg %1 : complex<f32>
  return %2 : complex<f32>
}

func.func @part(%re: f32, %im: f32) -> f32 {
  %0 = complex.create %re, %im : complex<f32>
  %1 = complex.im %0 : complex<f32>
  return %1 : f32
}

func.func @constant_part() -> f32 {
  %0 = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  %1 = complex.im %0 : complex<f32>
  return %1 : f32
}
