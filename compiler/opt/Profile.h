// What instrumented runs of the program counted. docs/reference/profiles.md describes the file.

#ifndef JAOT_OPT_PROFILE_H
#define JAOT_OPT_PROFILE_H

#include "ir/Ir.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"
#include <deque>
#include <map>

namespace llvm::json {
class Value;
} // namespace llvm::json

namespace jaot::opt {

class Profile {
public:
  static constexpr StringRef formatName = "jaot-profile";
  static constexpr int64_t formatVersion = 1;

  /// As the file spells a name. The runtime does the same for classes.
  static std::string escape(StringRef name);
  /// Changes with the method's instructions, but not with the rest of its class.
  static std::string shapeOf(const Method &method);

  /// Adds the counts in a file to those read before.
  llvm::Error read(StringRef path);
  /// The full names of the methods that ran, compiled or interpreted. Sorted.
  std::vector<std::string> methodsThatRan() const;

  /// Finds the methods and classes that the counts are about. Gives how many of the methods that
  /// ran have since been edited.
  size_t bind(ArrayRef<Method *> methods, ArrayRef<Class *> classes);

  /// On the scale of Heat.h. Absent if the method is new or has been edited.
  std::optional<float> heatOf(const Method &method) const;
  /// One for each successor. Empty if the profile lacks the branch.
  ArrayRef<uint64_t> countsOfBranch(const Method &method, unsigned bytecodeIndex) const;
  /// Gives the branches their probabilities.
  void annotate(ir::Function &function);

  struct Receivers {
    uint64_t calls = 0;
    /// The commonest first.
    SmallVector<std::pair<Class *, uint64_t>, 4> classes = {};
  };
  Receivers receiversOf(const ir::Instruction &virtualCall) const;

private:
  struct CallCounts {
    uint64_t calls = 0;
    std::map<std::string, uint64_t> classes;
  };
  /// The keys are bytecode indices.
  struct MethodCounts {
    uint64_t calls = 0;
    std::map<uint64_t, std::vector<uint64_t>> branches;
    std::map<uint64_t, CallCounts> virtualCalls;
  };

  bool readMethod(const llvm::json::Value &value);

  /// By name, then by shape.
  llvm::StringMap<std::map<std::string, MethodCounts>> countsByName;
  llvm::DenseMap<const Method *, const MethodCounts *> counts;
  llvm::StringMap<Class *> classesByName;
  double totalCalls = 0;
  std::vector<std::string> interpreted;
  std::deque<std::vector<float>> switchProbabilities;
};

} // namespace jaot::opt

#endif
