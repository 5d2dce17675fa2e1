// The compiler's side of jaot.locale and jaot.text: it packs locale data, and applies --locales and
// --charsets.

#ifndef JAOT_EMBED_TEXT_H
#define JAOT_EMBED_TEXT_H

#include "classpath/Cache.h"
#include "reach/World.h"

namespace jaot::embed {

class Text {
public:
  Text(const World &world, const std::optional<Cache> &cache);

  /// Needs a booted class library.
  llvm::Error choose(ArrayRef<std::string> locales, ArrayRef<std::string> charsets);

private:
  void defineNatives();
  Value listJdkResources(StringRef module, StringRef part);
  Value packBundles(const Object &paths, StringRef keyPattern, bool keepsMatches);
  /// Calls a static method of the support code that takes a string.
  Value tell(StringRef owner, StringRef method, Object *string);

  World world;
  const std::optional<Cache> &cache;
  llvm::StringMap<std::vector<std::string>> filesByModule;
};

} // namespace jaot::embed

#endif
