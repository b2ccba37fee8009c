func.func @constants() {
  %0 = arith.constant 1 : i32
  %1 = arith.constant 1 : i32
  %2 = arith.constant -1 : index
  %3 = arith.constant true
  %4 = arith.constant false
  %5 = arith.constant {note} 255 : i8
  %6 = arith.constant 170141183460469231731687303715884105727 : i128
  %7 = arith.constant 0.7 : f32
  %8 = arith.constant 0x7FC0 : bf16
  %9 = arith.constant dense<1> : vector<[4]xi32>
  %10 = arith.constant dense<[1, 2]> : tensor<2xui8>
  %11 = arith.constant sparse<[[0]], [1]> : tensor<2xi8>
  return
}

func.func @integers(%a: i32, %b: i32, %i: index, %t: tensor<?x4xi8>, %v: vector<4xi64>) {
  %0 = arith.addi %a, %b : i32
  %1 = arith.subi %a, %b : i32
  %2 = arith.muli %a, %b : i32
  %3 = arith.shli %a, %b : i32
  %4 = arith.divsi %a, %b : i32
  %5 = arith.divui %a, %b : i32
  %6 = arith.shrsi %a, %b : i32
  %7 = arith.shrui %a, %b : i32
  %8 = arith.ceildivsi %a, %b : i32
  %9 = arith.ceildivui %a, %b : i32
  %10 = arith.floordivsi %a, %b : i32
  %11 = arith.remsi %a, %b : i32
  %12 = arith.remui %a, %b : i32
  %13 = arith.andi %a, %b : i32
  %14 = arith.ori %a, %b : i32
  %15 = arith.xori %a, %b : i32
  %16 = arith.maxsi %a, %b : i32
  %17 = arith.maxui %a, %b : i32
  %18 = arith.minsi %a, %b : i32
  %19 = arith.minui %a, %b : i32
  %20 = arith.addi %i, %i overflow<nuw, nsw> : index
  %21 = arith.muli %t, %t overflow<nsw> {note} : tensor<?x4xi8>
  %22 = arith.subi %v, %v overflow<none> : vector<4xi64>
  %23 = arith.divsi %a, %b exact : i32
  %24 = arith.shrui %v, %v exact : vector<4xi64>
  %25:2 = arith.addui_extended %a, %b : i32, i1
  %26:2 = arith.addui_extended %v, %v : vector<4xi64>, vector<4xi1>
  %27:2 = arith.mulsi_extended %a, %b : i32
  %28:2 = arith.mului_extended %t, %t : tensor<?x4xi8>
  return
}

func.func @floats(%a: f32, %b: f32, %t: tensor<*xbf16>) {
  %0 = arith.addf %a, %b : f32
  %1 = arith.subf %a, %b : f32
  %2 = arith.mulf %a, %b : f32
  %3 = arith.divf %a, %b : f32
  %4 = arith.remf %a, %b : f32
  %5 = arith.maximumf %a, %b : f32
  %6 = arith.minimumf %a, %b : f32
  %7 = arith.maxnumf %a, %b : f32
  %8 = arith.minnumf %a, %b : f32
  %9 = arith.negf %a : f32
  %10 = arith.negf %t fastmath<fast> : tensor<*xbf16>
  %11 = arith.addf %a, %b fastmath<ninf, nnan> : f32
  %12 = arith.mulf %a, %b fastmath<reassoc,nnan,ninf,nsz,arcp,contract,afn> : f32
  return
}

func.func @comparisons(%i: i32, %f: f32, %c: i1, %t: tensor<?xf32>, %mask: tensor<?xi1>, %m: memref<4xf32>) {
  %0 = arith.cmpi eq, %i, %i : i32
  %1 = arith.cmpi ne, %i, %i : i32
  %2 = arith.cmpi slt, %i, %i : i32
  %3 = arith.cmpi sle, %i, %i : i32
  %4 = arith.cmpi sgt, %i, %i : i32
  %5 = arith.cmpi sge, %i, %i : i32
  %6 = arith.cmpi ult, %i, %i : i32
  %7 = arith.cmpi ule, %i, %i : i32
  %8 = arith.cmpi ugt, %i, %i : i32
  %9 = arith.cmpi uge, %i, %i : i32
  %10 = arith.cmpf false, %f, %f : f32
  %11 = arith.cmpf oeq, %f, %f : f32
  %12 = arith.cmpf ogt, %f, %f : f32
  %13 = arith.cmpf oge, %f, %f : f32
  %14 = arith.cmpf olt, %f, %f : f32
  %15 = arith.cmpf ole, %f, %f : f32
  %16 = arith.cmpf one, %f, %f : f32
  %17 = arith.cmpf ord, %f, %f : f32
  %18 = arith.cmpf ueq, %f, %f : f32
  %19 = arith.cmpf ugt, %f, %f : f32
  %20 = arith.cmpf uge, %f, %f : f32
  %21 = arith.cmpf ult, %f, %f : f32
  %22 = arith.cmpf ule, %f, %f : f32
  %23 = arith.cmpf une, %f, %f : f32
  %24 = arith.cmpf uno, %f, %f : f32
  %25 = arith.cmpf true, %f, %f : f32
  %26 = arith.cmpi "slt", %i, %i : i32
  %27 = arith.cmpf olt, %t, %t fastmath<nnan> : tensor<?xf32>
  %28 = arith.select %c, %i, %i : i32
  %29 = arith.select %c, %t, %t : tensor<?xf32>
  %30 = arith.select %c, %m, %m : memref<4xf32>
  %31 = arith.select %mask, %t, %t {note} : tensor<?xi1>, tensor<?xf32>
  return
}

func.func @casts(%i: i32, %n: index, %f: f32, %s: f8E8M0FNU, %m: memref<?xi32>, %v: vector<[4]xf16>) {
  %0 = arith.extsi %i : i32 to i64
  %1 = arith.extui %i : i32 to i64
  %2 = arith.sitofp %i : i32 to f32
  %3 = arith.uitofp %i : i32 to f32
  %4 = arith.bitcast %i : i32 to f32
  %5 = arith.fptosi %f : f32 to i8
  %6 = arith.fptoui %f : f32 to i8
  %7 = arith.index_cast %n : index to i8
  %8 = arith.index_castui %n : index to i8
  %9 = arith.index_cast %m : memref<?xi32> to memref<4xindex>
  %10 = arith.bitcast %m : memref<?xi32> to memref<?xf32>
  %11 = arith.trunci %i : i32 to i1
  %12 = arith.trunci %i overflow<nuw> : i32 to i8
  %13 = arith.extf %f : f32 to f64
  %14 = arith.extf %v fastmath<none> : vector<[4]xf16> to vector<[4]xf32>
  %15 = arith.truncf %f : f32 to f16
  %16 = arith.truncf %f downward fastmath<contract> : f32 to bf16
  %17 = arith.scaling_extf %v, %s : vector<[4]xf16>, f8E8M0FNU to vector<[4]xf32>
  %18 = arith.scaling_truncf %f, %s toward_zero fastmath<fast> : f32, f8E8M0FNU to f4E2M1FN
  return
}
