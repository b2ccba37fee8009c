func.func @attend(%queries: tensor<4x8xf16>, %keys: tensor<16x8xf16>, %zeros: tensor<4x16xf32>) -> tensor<4x16xf32> {
  %scores = demo.scores ins(%queries, %keys : tensor<4x8xf16>, tensor<16x8xf16>) outs(%zeros : tensor<4x16xf32>) -> tensor<4x16xf32>
  return %scores : tensor<4x16xf32>
}
