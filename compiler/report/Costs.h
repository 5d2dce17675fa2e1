// What each jar and each package brings into a program from the others.

#ifndef JAOT_REPORT_COSTS_H
#define JAOT_REPORT_COSTS_H

#include "report/Inventory.h"

namespace jaot::report {

/// A package of a jar, or a whole jar. A module of the JDK counts as a jar.
struct Group {
  std::string jar;
  std::optional<std::string> package;
  auto operator<=>(const Group &) const = default;
};

/// The steps that stand for the methods, static fields, Class objects and instances of each group.
std::map<Group, std::vector<uint32_t>> groupSteps(const Chains &chains);

/// The bytes that the inventory counts towards other groups, and that only this one leads to.
std::map<Group, uint64_t> bytesBroughtIn(const Chains &chains, const Inventory &inventory);

} // namespace jaot::report

#endif
