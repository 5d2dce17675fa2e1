// The bytes of the image heap, the class records and the abi::Image.

#ifndef JAOT_IMAGE_IMAGEDATA_H
#define JAOT_IMAGE_IMAGEDATA_H

#include "image/Blocks.h"

namespace jaot::image {

std::vector<DataBlock> buildImageData(const Contents &contents);

} // namespace jaot::image

#endif
