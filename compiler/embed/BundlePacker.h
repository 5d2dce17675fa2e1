// Packs what the JDK's locale bundles hold, so that their code need not be compiled.
// docs/internals/embedded-data.md gives the format.

#ifndef JAOT_EMBED_BUNDLEPACKER_H
#define JAOT_EMBED_BUNDLEPACKER_H

#include "classfile/ClassFile.h"
#include <string>

namespace jaot::embed {

struct BundleFile {
  StringRef bytes;
  /// The root and English, which most programs read.
  bool isCommon;
};

/// A series with one block for each class file, then one with the keys that they share.
llvm::Expected<std::string> packBundles(ArrayRef<BundleFile> files,
                                        function_ref<bool(StringRef)> keepsKey);

} // namespace jaot::embed

#endif
