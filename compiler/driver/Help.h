// The texts that are made from a table of options. tools/describe.cpp puts all but the first into
// the templates in share/.

#ifndef JAOT_DRIVER_HELP_H
#define JAOT_DRIVER_HELP_H

#include "driver/OptionTable.h"

namespace jaot {

/// What --help prints.
void printHelp(const OptionTable &table, llvm::raw_ostream &out);

/// Parts of a manual page, in roff.
void printManualSynopsis(const OptionTable &table, llvm::raw_ostream &out);
void printManualOptions(const OptionTable &table, llvm::raw_ostream &out);

/// Arms of a `case` in bash, which set `choices`: for "COMMAND" to its options, and for
/// "COMMAND OPTION" to the values of that option.
void printCompletions(const OptionTable &table, llvm::raw_ostream &out);

} // namespace jaot

#endif
