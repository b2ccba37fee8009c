// FLAGS: --cse

// A write deep in a nest parts the reads around each loop above it.
func.func @inner_write(%n: index, %m: memref<i32>) -> (i32, i32) {
  %before = memref.load %m[] : memref<i32>
  scf.for %i = %n to %n step %n {
    %first = memref.load %m[] : memref<i32>
    scf.for %j = %n to %i step %n {
      memref.store %first, %m[] : memref<i32>
    }
    %second = memref.load %m[] : memref<i32>
    scf.for %j = %n to %i step %n {
      memref.store %second, %m[] : memref<i32>
    }
  }
  %after = memref.load %m[] : memref<i32>
  return %before, %after : i32, i32
}

// A write before a nest is not one inside it, so the nest is unused and parts nothing.
func.func @earlier_write(%n: index, %x: i32, %m: memref<i32>) -> (i32, i32) {
  memref.store %x, %m[] : memref<i32>
  %before = memref.load %m[] : memref<i32>
  scf.for %i = %n to %n step %n {
    scf.for %j = %n to %i step %n {
      %unused = memref.load %m[] : memref<i32>
    }
  }
  %after = memref.load %m[] : memref<i32>
  return %before, %after : i32, i32
}
