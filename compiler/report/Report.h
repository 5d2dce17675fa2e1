// What --report writes: who each byte of the output belongs to. See docs/reference/inspecting.md.

#ifndef JAOT_REPORT_REPORT_H
#define JAOT_REPORT_REPORT_H

#include "report/Inventory.h"

namespace jaot::report {

/// What the build has found out about the program.
struct Findings {
  const codegen::Plan &plan;
  const Chains &chains;
  ArrayRef<std::pair<Member *, MemberKind>> keptForReflection;
  std::vector<embed::EmbeddedArchive> archives;
};

/// Gives JSON. The sizes of its items add up to that of the written file.
llvm::Expected<std::string> describe(StringRef output, const LinkedFile &linked,
                                     const Findings &findings);

/// Puts the JSON into the template of the page.
std::string fillPage(StringRef page, StringRef data);

} // namespace jaot::report

#endif
