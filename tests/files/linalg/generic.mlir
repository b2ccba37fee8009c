func.func @row_sums(%a: tensor<4x?xf32>, %b: tensor<4xf32>) {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"], doc = "Sums rows", library_call = "row_sums"}
      ins(%a : tensor<4x?xf32>) outs(%b : tensor<4xf32>) attrs = {note = 1} {
  ^bb0(%x0: f32, %x1: f32):
    %sum = arith.addf %x0, %x1 : f32
    linalg.yield %sum : f32
  } -> (tensor<4xf32>)
  return
}

func.func @two_results(%a: tensor<4xf32>, %b: tensor<4xf32>, %c: tensor<?xf32>) {
  %r:2 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<4xf32>) outs(%b, %c : tensor<4xf32>, tensor<?xf32>) {
  ^bb0(%x0: f32, %x1: f32, %x2: f32):
    linalg.yield %x0, %x0 : f32, f32
  } -> (tensor<4xf32>, tensor<?xf32>)
  return
}

func.func @no_inputs(%a: memref<4xindex>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      outs(%a : memref<4xindex>) {
  ^bb0(%x0: index):
    %i = linalg.index 0 {note} : index
    linalg.yield %i {note} : index
  }
  return
}

func.func @no_outputs(%a: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : memref<4xf32>) {
  ^bb0(%x0: f32):
    linalg.yield
  }
  return
}

func.func @no_loops(%a: f32, %b: memref<f32>) {
  linalg.generic {indexing_maps = [affine_map<() -> ()>, affine_map<() -> ()>], iterator_types = []}
      ins(%a : f32) outs(%b : memref<f32>) {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  }
  return
}

func.func @whole_vector(%a: vector<2xf32>, %b: memref<4xvector<2xf32>>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> ()>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : vector<2xf32>) outs(%b : memref<4xvector<2xf32>>) {
  ^bb0(%x0: vector<2xf32>, %x1: vector<2xf32>):
    linalg.yield %x0 : vector<2xf32>
  }
  return
}

func.func @layout_and_space(%a: memref<4xf32, strided<[?], offset: ?>, 3>, %b: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : memref<4xf32, strided<[?], offset: ?>, 3>) outs(%b : memref<4xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  }
  return
}

func.func @reversed(%a: memref<4xf32>, %b: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (3 - i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"], stray}
      ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  }
  return
}

func.func @halved(%a: memref<2x1xf32>, %b: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i floordiv 2, 0)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : memref<2x1xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  }
  return
}

func.func @empty(%a: memref<0xf32>, %b: memref<0xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i * 2)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : memref<0xf32>) outs(%b : memref<0xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  }
  return
}

// -----

func.func @map_count(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @below {{has 2 operands, but 1 indexing map}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  }
  return
}

// -----

func.func @loop_count(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @below {{has 2 loops, but the indexing map of input #0 has 1 dimension}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel", "parallel"]}
      ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  }
  return
}

// -----

func.func @rank(%a: memref<4x2xf32>, %b: memref<4xf32>) {
  // expected-error @below {{input #0 must have rank 1, but is memref<4x2xf32>}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : memref<4x2xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  }
  return
}

// -----

func.func @symbol(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @below {{the indexing map of input #0 must have no symbols}}
  linalg.generic {indexing_maps = [affine_map<(i)[s] -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  }
  return
}

// -----

func.func @no_extent(%a: memref<8xf32>, %b: memref<4xf32>) {
  // expected-error @below {{loop 'd1' has no extent: it is no operand's subscript on its own}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i + j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a : memref<8xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  }
  return
}

// -----

func.func @iterator(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @below {{needs 'iterator_types' to be an array of "parallel" and "reduction", but it is ["window"]}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["window"]}
      ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  }
  return
}

// -----

func.func @mixed(%a: tensor<4xf32>, %b: memref<4xf32>) {
  // expected-error @below {{mixes tensors and memrefs, but works on only one of the two}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<4xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  }
  return
}

// -----

func.func @scalars_alone(%a: f32) {
  // expected-error @below {{needs an operand that is a tensor or a memref}}
  linalg.generic {indexing_maps = [affine_map<() -> ()>], iterator_types = []}
      ins(%a : f32) {
  ^bb0(%x0: f32):
    linalg.yield
  }
  return
}

// -----

func.func @no_result(%a: tensor<4xf32>, %b: tensor<4xf32>) {
  // expected-error @below {{needs a result of type tensor<4xf32>, the new value of output #0}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<4xf32>) outs(%b : tensor<4xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  }
  return
}

// -----

func.func @result_type(%a: tensor<4xf32>, %b: tensor<4xf32>) {
  // expected-error @below {{needs a result of type tensor<4xf32>, the new value of output #0}}
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<4xf32>) outs(%b : tensor<4xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  } -> (tensor<?xf32>)
  return
}

// -----

func.func @result_of_buffer(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @below {{has 1 result, but writes into 0 tensors}}
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  } -> (tensor<4xf32>)
  return
}

// -----

func.func @argument_type(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @below {{arguments of region 'body' must be (f32, f32), but are (f16, f32)}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%x0: f16, %x1: f32):
    linalg.yield %x1 : f32
  }
  return
}

// -----

func.func @yield_type(%a: memref<4xf16>, %b: memref<4xf32>) {
  // expected-error @below {{computes f16 for output #0, whose elements are f32}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : memref<4xf16>) outs(%b : memref<4xf32>) {
  ^bb0(%x0: f16, %x1: f32):
    linalg.yield %x0 : f16
  }
  return
}

// -----

func.func @yield_count(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @below {{has 1 output, but its body gives 0 values}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield
  }
  return
}

// -----

func.func @two_blocks(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @below {{region 'body' must have 1 block, but has 2}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    cf.br ^next
  ^next:
    linalg.yield %x0 : f32
  }
  return
}

// -----

func.func @index_past_loops(%a: memref<4xf32>, %b: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    // expected-error @below {{reads loop 1, but the op around it has 1 loop}}
    %i = linalg.index 1 : index
    linalg.yield %x0 : f32
  }
  return
}

// -----

func.func @index_outside() {
  // expected-error @below {{must stand directly inside a structured op}}
  %i = linalg.index 0 : index
  return
}

// -----

func.func @unknown_attribute(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @below {{has the attribute 'linalg.inplace', which linalg does not define}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) attrs = {linalg.inplace} {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  }
  return
}

// -----

func.func @segment_sizes(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @below {{takes no 'operandSegmentSizes'}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) attrs = {operandSegmentSizes = array<i32: 1, 1>} {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  }
  return
}

// -----

func.func @wrong_segment_sizes(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @below {{has 'operandSegmentSizes' that are not those of its operands}}
  linalg.copy <{operandSegmentSizes = array<i32: 0, 2>}> ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}
