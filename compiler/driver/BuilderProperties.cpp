#include "driver/BuilderProperties.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

/// The JDK's own include the build's folders, proxies and passwords of key stores.
constexpr StringRef foreignPrefixes[] = {
    "com.oracle.",  "com.sun.", "file.", "ftp.",  "graal.", "graalvm.",
    "http.",        "https.",   "jaot.", "java.", "javax.", "jdk.",
    "org.graalvm.", "os.",      "socks", "sun.",  "svm.",   "user.",
};

/// These choose the behaviour of a class of the JDK once, as it is initialised.
constexpr StringRef lastingKeys[] = {"java.awt.headless", "java.util.logging.manager"};

bool jaot::isReadByInitializers(StringRef key) {
  return is_contained(lastingKeys, key) ||
         none_of(foreignPrefixes, [&](StringRef prefix) { return key.starts_with(prefix); });
}
