// The bytes of the tables in runtime/abi/Links.h.

#ifndef JAOT_IMAGE_LINKDATA_H
#define JAOT_IMAGE_LINKDATA_H

#include "image/Blocks.h"

namespace jaot::image {

void writeLinks(Blocks &blocks);

} // namespace jaot::image

#endif
