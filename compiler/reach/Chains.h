// Why each method and each image object is there: the shortest chain of calls and references from
// main. What main does not lead to hangs from another root, such as the runtime or --keep.
//
// The target of a virtual call needs both the call and an instance. Its chain goes through the one
// that is further from main, since a call such as toString's is in every program.

#ifndef JAOT_REACH_CHAINS_H
#define JAOT_REACH_CHAINS_H

#include "reach/Reachability.h"

namespace jaot {

class Chains {
public:
  /// Make it after the analysis and before the passes. `start` may be null.
  Chains(const Reachability &reachability, Heap &heap, const Method *start);

  struct Step {
    /// Empty for the instances of a class, and for a virtual call, which no chain shows.
    Cause fact = nullptr;
    const Class *instancesOf = nullptr;
    /// An earlier step. Absent for a root.
    std::optional<uint32_t> previous = std::nullopt;
    /// For the target of a virtual call: the caller or the instances, whichever is not `previous`.
    std::optional<uint32_t> partner = std::nullopt;
  };
  /// Two steps that together lead to another. They are the same unless it is a virtual call's
  /// target.
  struct Link {
    uint32_t from, alsoFrom, to;
  };

  /// Those from main come first, nearest first.
  ArrayRef<Step> steps() const { return found; }
  /// All the ways to each step, of which the first is that of its chain.
  ArrayRef<Link> links() const { return allLinks; }
  /// Absent for what the passes have added.
  std::optional<uint32_t> findStep(Cause fact) const {
    auto index = indices.find(keyOf(fact));
    return index == indices.end() ? std::nullopt : std::optional(index->second);
  }
  /// The first method that makes an instance, the first that is in the image, or a rule.
  std::optional<uint32_t> firstInstanceOf(const Class &type) const;
  /// The class whose method, static fields, Class object or instances the step is, or null.
  const Class *classOf(uint32_t step) const;

  std::string describe(uint32_t step) const;
  /// One line for each step, from the root on.
  void print(uint32_t last, llvm::raw_ostream &out) const;

private:
  using VirtualCall = Reachability::VirtualCall;
  /// What the analysis first found through one fact, whether in its IR or by a rule.
  struct Effects {
    SmallVector<Class *, 0> instances;
    SmallVector<VirtualCall, 0> calls;
  };

  static const void *keyOf(Cause fact);
  void collectEffects();
  void addOtherRoots();
  void addRulesOfFoundSteps();
  void addThroughCauses(Cause fact);
  uint32_t addRoot(const char *reason);
  uint32_t add(Cause fact, uint32_t from);
  void addInstances(Class &type);
  void addCall(VirtualCall call);
  void addTarget(Class &receiver, Method &called, uint32_t instances, uint32_t call);
  void expandAll();
  void expand(const Method &method);
  void expand(const ir::Instruction &instruction);
  void expand(const Object &object);
  void follow(const Method *method);
  void follow(const Object *object);
  void followInitializers(const Class &type);
  std::string describeAlone(uint32_t step) const;
  std::string describePartner(uint32_t step, uint32_t partner) const;

  const Reachability &reachability;
  Heap &heap;
  std::vector<Step> found;
  std::vector<Link> allLinks;
  /// The step that is being expanded.
  uint32_t current = 0;
  llvm::DenseMap<const void *, uint32_t> indices;
  llvm::DenseMap<const Class *, uint32_t> instanceSteps;
  llvm::DenseMap<VirtualCall, uint32_t> callSteps;
  llvm::DenseMap<const Class *, std::vector<Method *>> callsByReceiver;
  llvm::DenseSet<const Method *> virtualTargets;
  llvm::DenseMap<const void *, Effects> effects;
  llvm::SetVector<const char *> rootsWithEffects;
};

} // namespace jaot

#endif
