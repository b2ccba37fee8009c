--- !LinalgOpConfig
metadata: !LinalgOpMetadata
  name: window_sum
  cpp_class_name: WindowSumOp
  doc: |-
    Weighs each window of a signal.
  implements:
  - LinalgConvolutionOpInterface
structured_op: !LinalgStructuredOpConfig
  args:
  - name: signal
    kind: input_tensor
    type_var: T1
    shape_map: affine_map<()[s0, s1, s2] -> (s0 * s1 + s2)>
  - name: taps
    kind: input_tensor
    type_var: T2
    shape_map: affine_map<()[s0, s1, s2] -> (s2)>
  - name: total
    kind: output_tensor
    type_var: U
    shape_map: affine_map<()[s0, s1, s2] -> (s0)>
  - name: step
    kind: index_attr
    index_attr_map: affine_map<()[s0, s1, s2] -> (s1)>
    default_indices:
    - 2
  - name: widen
    kind: type_fn_attr
    default_fn: cast_signed
  indexing_maps: !LinalgIndexingMapsConfig
    static_indexing_maps:
    - affine_map<(d0, d1)[s0, s1, s2] ->
      (d0 * s1 + d1)>
    - affine_map<(d0, d1)[s0, s1, s2] -> (d1)>
    - affine_map<(d0, d1)[s0, s1, s2] -> (d0)>
  iterator_types: [parallel, reduction]
  assignments:
  - !ScalarAssign
    arg: total
    value: !ScalarExpression
      scalar_fn:
        kind: binary
        fn_name: add
        operands:
        - scalar_arg: total
        - scalar_fn:
            kind: binary
            fn_name: mul
            operands:
            - scalar_fn:
                kind: type
                attr_name: widen
                type_var: U
                operands:
                - scalar_arg: signal
            - scalar_fn:
                kind: type
                fn_name: cast_signed
                type_var: U
                operands:
                - scalar_arg: taps
