// Keeps what the program itself reflects on: through calls with constant arguments, and through the
// options and metadata that name classes. Any other reflective call opens the build.

#ifndef JAOT_KEEP_REFLECTION_H
#define JAOT_KEEP_REFLECTION_H

#include "keep/KeepPatterns.h"
#include "keep/NativeImageMetadata.h"
#include "keep/Opening.h"

namespace jaot::keep {

class Reflection {
public:
  Reflection(const World &world, Metadata &metadata, NameTable &names, Opening &opening);

  /// After the boot: applies --reflect and --keep.
  llvm::Error steer(ReflectMode mode, ArrayRef<std::string> keptPatterns,
                    const NativeImageConfig &config);
  bool matchesKeepOption(StringRef className) const { return patterns.matches(className); }
  /// After the analysis: what the user should know.
  ArrayRef<std::string> warnings() const { return shipped.warnings; }

  Retention retention;

private:
  void defineJdkNatives();
  void defineKeepNatives();
  void foldCalls();
  void keepMembersBehind(StringRef className, MemberKind kind);
  void onCall(Method &caller, const ir::Instruction &call);
  bool isUsed();
  Value takeOffset(Field &field);

  World world;
  Metadata &metadata;
  NameTable &names;
  Opening &opening;
  KeepPatterns patterns{world, names, retention};
  NativeImageMetadata shipped{world, names, retention};
};

} // namespace jaot::keep

#endif
