// Writes the abi::Function tables that the unwinder and stack traces read, from the final machine
// code.

#ifndef JAOT_CODEGEN_FRAMETABLES_H
#define JAOT_CODEGEN_FRAMETABLES_H

#include "codegen/Backend.h"
#include "codegen/LivePlaces.h"
#include "codegen/Unit.h"

namespace jaot::codegen {

std::unique_ptr<llvm::AsmPrinterHandler> newFrameTables(llvm::AsmPrinter &printer, Unit &unit,
                                                        const LivePlaces &livePlaces);

} // namespace jaot::codegen

#endif
