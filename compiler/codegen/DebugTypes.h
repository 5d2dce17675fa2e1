// Java's types in DWARF. Modules of code only name them, and one more module defines them all.
//
// gdb has no mode for Java, so the language is given as C++, and a reference as a pointer to a
// structure with the binary name of its class.

#ifndef JAOT_CODEGEN_DEBUGTYPES_H
#define JAOT_CODEGEN_DEBUGTYPES_H

#include "codegen/Plan.h"
#include "llvm/IR/DIBuilder.h"

namespace jaot::codegen {

class DebugTypes {
public:
  DebugTypes(llvm::Module &module, const Plan &plan);

  /// Of a field descriptor. Null for void.
  llvm::DIType *typeOf(StringRef descriptor);
  /// Its path is that below a folder of sources, as in pkg/Main.java.
  llvm::DIFile *sourceOf(const Class &type);

  llvm::DIBuilder builder;
  llvm::DICompileUnit *compileUnit;

private:
  llvm::StringMap<llvm::DIType *> types;
};

/// Defines every class that has a record and its static fields, and adds the script for gdb.
void describeProgram(llvm::Module &module, const Plan &plan);

} // namespace jaot::codegen

#endif
