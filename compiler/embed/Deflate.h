// The two forms in which the image holds data that jaot.resources.Deflated unpacks.
// docs/internals/embedded-data.md gives the formats.

#ifndef JAOT_EMBED_DEFLATE_H
#define JAOT_EMBED_DEFLATE_H

#include "classfile/ClassFile.h"
#include <string>

namespace jaot::embed {

/// A block that stands alone.
std::string deflateBlock(StringRef bytes);

struct SeriesBlock {
  std::string bytes;
  /// For a block that programs read as they start: no other must be unpacked first.
  bool standsAlone = false;
};

/// A series of blocks that are much alike. Each is deflated with a similar one as its dictionary.
std::string deflateSeries(ArrayRef<SeriesBlock> blocks);

} // namespace jaot::embed

#endif
