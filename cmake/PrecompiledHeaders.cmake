# LLVM's headers take most of the time to compile a file, so they are parsed once.

set(JAOT_COMMON_HEADERS
  <algorithm> <functional> <map> <memory> <optional> <string> <vector>
  <llvm/ADT/ArrayRef.h> <llvm/ADT/BitVector.h> <llvm/ADT/DenseMap.h> <llvm/ADT/DenseSet.h>
  <llvm/ADT/MapVector.h> <llvm/ADT/STLExtras.h> <llvm/ADT/SetVector.h> <llvm/ADT/SmallString.h>
  <llvm/ADT/SmallVector.h> <llvm/ADT/StringExtras.h> <llvm/ADT/StringMap.h> <llvm/ADT/StringRef.h>
  <llvm/ADT/Twine.h> <llvm/Support/Allocator.h> <llvm/Support/Casting.h> <llvm/Support/Error.h>
  <llvm/Support/raw_ostream.h>
)
set(JAOT_IR_HEADERS
  <llvm/IR/Constants.h> <llvm/IR/DIBuilder.h> <llvm/IR/IRBuilder.h> <llvm/IR/Instructions.h>
  <llvm/IR/Intrinsics.h> <llvm/IR/MDBuilder.h> <llvm/IR/Module.h>
)

function(jaot_precompile target)
  target_precompile_headers(${target} PRIVATE ${ARGN})
  # Stands for the precompiled header in ccache's keys; see cached-compile.
  file(CONFIGURE OUTPUT CMakeFiles/${target}.dir/cmake_pch.hxx.pch.sum
       CONTENT "${LLVM_VERSION} ${ARGN}\n")
endfunction()
