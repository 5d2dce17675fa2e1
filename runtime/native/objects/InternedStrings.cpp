// The image's table of strings, for jaot.objects.InternedStrings.

#include "abi/Image.h"

extern "C" const jaot::abi::InternedString *jaot_image_strings() {
  return jaot_image.internedStrings;
}

extern "C" uint32_t jaot_image_string_count() { return jaot_image.internedStringCount; }
