// The numbers in compiled code that depend on the whole program: addresses in the image, and
// offsets in dispatch tables. A module names them by its own count, and they are filled in after it
// is compiled, so that an edit elsewhere leaves its key in the cache alone.

#ifndef JAOT_CODEGEN_IMPORTS_H
#define JAOT_CODEGEN_IMPORTS_H

#include "codegen/ObjectFile.h"
#include "codegen/Plan.h"

namespace jaot::codegen {

struct Import {
  /// Absent for a plain number.
  std::optional<Region> region;
  uint64_t offset;
};

std::string symbolOfImport(size_t index);

/// Rewrites the relocations that name imports. The object must declare the regions' symbols.
void resolveImports(ObjectFile &object, ArrayRef<Import> imports);

} // namespace jaot::codegen

#endif
