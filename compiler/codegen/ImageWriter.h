// Puts the image's data in an object file.

#ifndef JAOT_CODEGEN_IMAGEWRITER_H
#define JAOT_CODEGEN_IMAGEWRITER_H

#include "codegen/Backend.h"

namespace jaot::codegen {

std::unique_ptr<llvm::AsmPrinterHandler> newImageWriter(llvm::AsmPrinter &printer,
                                                        const Plan &plan);

} // namespace jaot::codegen

#endif
