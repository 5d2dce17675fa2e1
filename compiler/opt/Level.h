#ifndef JAOT_OPT_LEVEL_H
#define JAOT_OPT_LEVEL_H

#include <cstdint>

namespace jaot::opt {

/// What the build is for: -O0, -Os or -O2.
enum class Level : uint8_t { QuickBuild, Size, Speed };

} // namespace jaot::opt

#endif
