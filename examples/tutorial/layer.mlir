func.func @layer(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %bias = arith.constant dense<[10.0, 1.0]> : tensor<2xf32>
  %empty = tensor.empty() : tensor<2x2xf32>
  %y = nn.bias_relu ins(%x, %bias : tensor<2x2xf32>, tensor<2xf32>)
                    outs(%empty : tensor<2x2xf32>) -> tensor<2x2xf32>
  %kept = nn.dropout %y rate 0.1 : tensor<2x2xf32>
  return %kept : tensor<2x2xf32>
}
