// The bytes of the tables in runtime/abi/Fields.h.

#ifndef JAOT_IMAGE_FIELDDATA_H
#define JAOT_IMAGE_FIELDDATA_H

#include "image/Blocks.h"

namespace jaot::image {

void writeFieldTable(Blocks &blocks, const Class &type);

} // namespace jaot::image

#endif
