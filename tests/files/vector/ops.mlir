func.func @transfers(%m: memref<?x8x?xf32>, %t: tensor<4x?xf32>, %i: index, %pad: f32, %mask: vector<2x3xi1>, %one: vector<1xi1>) {
  %0 = vector.transfer_read %m[%i, %i, %i], %pad : memref<?x8x?xf32>, vector<2x3xf32>
  %1 = vector.transfer_read %m[%i, %i, %i], %pad {in_bounds = [false, false], permutation_map = affine_map<(a, b, c) -> (b, c)>} : memref<?x8x?xf32>, vector<2x3xf32>
  %2 = vector.transfer_read %m[%i, %i, %i], %pad, %mask {a, z, in_bounds = [true, true, false], permutation_map = affine_map<(a, b, c) -> (c, 0, a)>} : memref<?x8x?xf32>, vector<3x5x2xf32>
  %3 = vector.transfer_read %t[%i, %i], %pad, %one {permutation_map = affine_map<(a, b) -> (0)>} : tensor<4x?xf32>, vector<[4]xf32>
  %4 = vector.transfer_read %t[%i, %i], %pad : tensor<4x?xf32>, vector<f32>
  vector.transfer_write %0, %m[%i, %i, %i], %mask {in_bounds = [false, true]} : vector<2x3xf32>, memref<?x8x?xf32>
  %5 = vector.transfer_write %1, %t[%i, %i] {permutation_map = affine_map<(a, b) -> (b, a)>} : vector<2x3xf32>, tensor<4x?xf32>
  %6 = vector.transfer_write %4, %5[%i, %i] : vector<f32>, tensor<4x?xf32>
  return
}

func.func @unusual_elements(%rows: memref<?x?xvector<4x3xf32>>, %row: vector<4x3xf32>, %bytes: memref<64xi8>, %byte: i8, %point: memref<index>, %i: index) {
  %0 = vector.transfer_read %rows[%i, %i], %row : memref<?x?xvector<4x3xf32>>, vector<2x4x3xf32>
  vector.transfer_write %0, %rows[%i, %i] : vector<2x4x3xf32>, memref<?x?xvector<4x3xf32>>
  %1 = vector.transfer_read %bytes[%i], %byte : memref<64xi8>, vector<2xi32>
  %2 = vector.transfer_read %point[], %i : memref<index>, vector<index>
  %3 = vector.transfer_read %point[], %i {permutation_map = affine_map<() -> (0)>} : memref<index>, vector<1xindex>
  vector.transfer_write %2, %point[] : vector<index>, memref<index>
  %4 = vector.load %rows[%i, %i] : memref<?x?xvector<4x3xf32>>, vector<4x3xf32>
  %5 = vector.load %bytes[%i] {alignment = 16, nontemporal = true} : memref<64xi8>, vector<[8]xi8>
  vector.store %5, %bytes[%i] {nontemporal = false} : memref<64xi8>, vector<[8]xi8>
  return
}

#dot = {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]}
func.func @products(%a: vector<2x3xi8>, %b: vector<3x4xi8>, %c: vector<2x4xi32>, %x: vector<4xf32>, %s: f32, %acc: vector<4x4xf32>) {
  %0 = vector.contract {
    indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
    iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<maxsi>, early
  } %a, %b, %c {late} : vector<2x3xi8>, vector<3x4xi8> into vector<2x4xi32>
  %1 = vector.contract #dot %x, %x, %s : vector<4xf32>, vector<4xf32> into f32
  %2 = vector.outerproduct %x, %x : vector<4xf32>, vector<4xf32>
  %3 = vector.outerproduct %x, %x, %acc : vector<4xf32>, vector<4xf32>
  %4 = vector.outerproduct %x, %s, %x {kind = #vector.kind<minnumf>, a, z} : vector<4xf32>, f32
  %5 = vector.fma %x, %x, %x : vector<4xf32>
  return
}

func.func @reductions(%x: vector<4xf32>, %s: f32, %cube: vector<2x[3]x4xindex>, %line: vector<[3]xindex>, %i: index, %point: vector<i8>) {
  %0 = vector.reduction <add>, %x : vector<4xf32> into f32
  %1 = vector.reduction <maximumf>, %x, %s fastmath<nnan,reassoc> : vector<4xf32> into f32
  %2 = vector.reduction <xor>, %point : vector<i8> into i8
  %3 = vector.multi_reduction <minui>, %cube, %line [2, 0] : vector<2x[3]x4xindex> to vector<[3]xindex>
  %4 = vector.multi_reduction <mul>, %cube, %i {note} [0, 1, 2] : vector<2x[3]x4xindex> to index
  %5 = vector.multi_reduction <add>, %x, %x [] : vector<4xf32> to vector<4xf32>
  return
}

func.func @shapes(%s: f32, %v: vector<2x1x4xf32>, %i: index) {
  %0 = vector.broadcast %s : f32 to vector<f32>
  %1 = vector.broadcast %v : vector<2x1x4xf32> to vector<5x2x[3]x4xf32>
  %2 = vector.shape_cast %1 : vector<5x2x[3]x4xf32> to vector<10x[12]xf32>
  %3 = vector.transpose %1, [2, 0, 3, 1] : vector<5x2x[3]x4xf32> to vector<[3]x5x4x2xf32>
  %4 = vector.extract %0[] : f32 from vector<f32>
  %5 = vector.extract %v[%i, 0] : vector<4xf32> from vector<2x1x4xf32>
  %6 = vector.extract %v[1, -1, %i] : f32 from vector<2x1x4xf32>
  %7 = vector.insert %5, %v[1, %i] : vector<4xf32> into vector<2x1x4xf32>
  %8 = vector.insert %s, %0[] : f32 into vector<f32>
  %9 = vector.step : vector<[4]xindex>
  %10 = vector.from_elements %s, %4 : vector<1x2xf32>
  %11 = vector.create_mask %i, %i : vector<2x[3]xi1>
  %12 = vector.create_mask %i : vector<i1>
  %13 = vector.constant_mask [1, 3] : vector<2x[3]xi1>
  %14 = vector.constant_mask [0] : vector<i1>
  vector.print %v : vector<2x1x4xf32>
  vector.print %i : index punctuation <comma>
  vector.print %s : f32 punctuation <newline>
  vector.print punctuation <open>
  vector.print str "a \"word\"\n"
  vector.print
  return
}
