#include "system/Settings.h"

using namespace jaot;

extern "C" size_t jaot_default_stack_size() { return stackSizeOr(2 * abi::Settings::megabyte); }

extern "C" uint64_t jaot_max_direct_memory() { return settings.maxDirectMemory; }

extern "C" int32_t jaot_auto_box_cache_max() { return settings.autoBoxCacheMax; }

extern "C" int32_t jaot_is_frozen_switch(const char *key) {
  return abi::Settings::isFrozenSwitch(key);
}
