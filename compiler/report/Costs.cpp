#include "report/Costs.h"

#include "reach/Losses.h"

namespace jaot::report {

std::map<Group, std::vector<uint32_t>> groupSteps(const Chains &chains) {
  llvm::MapVector<const Class *, std::vector<uint32_t>> stepsByClass;
  for (uint32_t step = 0; step < chains.steps().size(); ++step)
    // An array of a class can be made without any of its code.
    if (const Class *type = chains.classOf(step); type && !type->isArray() && !type->isPrimitive())
      stepsByClass[type].push_back(step);
  std::map<Group, std::vector<uint32_t>> groups;
  for (const auto &[type, steps] : stepsByClass) {
    Owner owner = ownerOf(*type);
    llvm::append_range(groups[{owner.jar, std::nullopt}], steps);
    llvm::append_range(groups[{owner.jar, owner.package}], steps);
  }
  return groups;
}

std::map<Group, uint64_t> bytesBroughtIn(const Chains &chains, const Inventory &inventory) {
  llvm::DenseMap<const Class *, Owner> owners;
  for (const Share &share : inventory.shares)
    if (share.holder && !owners.contains(share.holder))
      owners[share.holder] = ownerOf(*share.holder);
  Losses losses(chains);
  std::map<Group, uint64_t> sizes;
  for (const auto &[group, steps] : groupSteps(chains))
    for (uint32_t lost : losses.without(steps)) {
      const Share &share = inventory.shares[lost];
      if (!share.holder)
        continue;
      const Owner &owner = owners.at(share.holder);
      if (owner.jar != group.jar || (group.package && owner.package != *group.package))
        sizes[group] += share.size;
    }
  return sizes;
}

} // namespace jaot::report
