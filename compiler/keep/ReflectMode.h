#ifndef JAOT_KEEP_REFLECTMODE_H
#define JAOT_KEEP_REFLECTMODE_H

#include <cstdint>

namespace jaot::keep {

/// What is kept for reflection besides constants and configuration: nothing, what the program's
/// reflective calls can get to, or the whole class path as well.
enum class ReflectMode : uint8_t { Declared, Auto, All };

} // namespace jaot::keep

#endif
