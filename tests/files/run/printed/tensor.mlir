// FLAGS: --run=main

func.func @show(%t: tensor<?x?xi32>) {
  %c0 = arith.constant 0 : index
  %none = arith.constant -1 : i32
  %v = vector.transfer_read %t[%c0, %c0], %none : tensor<?x?xi32>, vector<3x5xi32>
  vector.print %v : vector<3x5xi32>
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %nine = arith.constant 99 : i32
  %t = tensor.generate %c2, %c4 {
  ^bb0(%i: index, %j: index):
    %n = affine.apply affine_map<(i, j) -> (i * 10 + j)>(%i, %j)
    %x = arith.index_cast %n : index to i32
    tensor.yield %x : i32
  } : tensor<?x?xi32>

  // An update leaves the old value as it was.
  %updated = tensor.insert %nine into %t[%c1, %c2] : tensor<?x?xi32>
  call @show(%updated) : (tensor<?x?xi32>) -> ()
  call @show(%t) : (tensor<?x?xi32>) -> ()

  %row = tensor.extract_slice %t[1, 1] [1, 2] [1, 2] : tensor<?x?xi32> to tensor<2xi32>
  %column = tensor.insert_slice %row into %t[0, 0] [2, 1] [1, 1] : tensor<2xi32> into tensor<?x?xi32>
  call @show(%column) : (tensor<?x?xi32>) -> ()

  %padded = tensor.pad %t low[%c1, 0] high[0, %c1] {
  ^bb0(%i: index, %j: index):
    %x = arith.index_cast %j : index to i32
    tensor.yield %x : i32
  } : tensor<?x?xi32> to tensor<?x?xi32>
  call @show(%padded) : (tensor<?x?xi32>) -> ()

  %flat = tensor.collapse_shape %t [[0, 1]] : tensor<?x?xi32> into tensor<?xi32>
  %pairs = tensor.expand_shape %flat [[0, 1]] output_shape [%c4, 2] : tensor<?xi32> into tensor<?x2xi32>
  %tall = tensor.cast %pairs : tensor<?x2xi32> to tensor<?x?xi32>
  call @show(%tall) : (tensor<?x?xi32>) -> ()

  %sizes = tensor.from_elements %c4, %c2 : tensor<2xindex>
  %reshaped = tensor.reshape %updated(%sizes) : (tensor<?x?xi32>, tensor<2xindex>) -> tensor<?x?xi32>
  call @show(%reshaped) : (tensor<?x?xi32>) -> ()

  %nines = tensor.splat %nine[%c2, %c1] : tensor<?x?xi32>
  %joined = tensor.concat dim(1) %nines, %t : (tensor<?x?xi32>, tensor<?x?xi32>) -> tensor<?x?xi32>
  call @show(%joined) : (tensor<?x?xi32>) -> ()

  %mirrored = scf.forall (%j) in (%c4) shared_outs(%out = %t) -> tensor<?x?xi32> {
    %from = affine.apply affine_map<(j) -> (3 - j)>(%j)
    %part = tensor.extract_slice %updated[0, %from] [2, 1] [1, 1] : tensor<?x?xi32> to tensor<2x1xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %out[0, %j] [2, 1] [1, 1] : tensor<2x1xi32> into tensor<?x?xi32>
    }
  }
  call @show(%mirrored) : (tensor<?x?xi32>) -> ()

  %width = tensor.dim %joined, %c1 : tensor<?x?xi32>
  vector.print %width : index
  return
}
