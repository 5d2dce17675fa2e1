// Why each method and each image object is there: the shortest chain of calls and references from
// main. What main does not lead to hangs from another root, such as the runtime or --keep.

#ifndef JAOT_REACH_CHAINS_H
#define JAOT_REACH_CHAINS_H

#include "reach/Reachability.h"

namespace jaot {

class Chains {
public:
  /// Make it after the analysis and before the passes. `start` may be null.
  Chains(const Reachability &reachability, Heap &heap, const Method *start);

  struct Step {
    Cause fact;
    /// An earlier step. Absent for a root.
    std::optional<uint32_t> previous;
  };

  /// Those from main come first, nearest first.
  ArrayRef<Step> steps() const { return found; }
  /// Absent for what the passes have added.
  std::optional<uint32_t> findStep(Cause fact) const {
    auto index = indices.find(keyOf(fact));
    return index == indices.end() ? std::nullopt : std::optional(index->second);
  }
  /// The first method that makes an instance, or the first that is in the image.
  std::optional<uint32_t> firstInstanceOf(const Class &type) const;

  std::string describe(uint32_t step) const;
  /// One line for each step, from the root on.
  void print(uint32_t last, llvm::raw_ostream &out) const;

private:
  static const void *keyOf(Cause fact);
  void add(Cause fact, std::optional<uint32_t> previous);
  void addThroughCauses(Cause fact);
  void expandAll();
  void expand(const Method &method);
  void expand(const ir::Instruction &instruction);
  void expand(const Object &object);
  void follow(const Method *method);
  void follow(const Object *object);
  void followInitializers(const Class &type);

  const Reachability &reachability;
  Heap &heap;
  std::vector<Step> found;
  /// The step that is being expanded.
  uint32_t current = 0;
  llvm::DenseMap<const void *, uint32_t> indices;
  llvm::DenseMap<const Class *, uint32_t> instances;
  llvm::DenseSet<std::pair<const Class *, const Method *>> virtualCalls;
  llvm::DenseSet<const Class *> initialized;
};

} // namespace jaot

#endif
