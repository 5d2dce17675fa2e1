#include "jdk/JniLibraries.h"

#include "llvm/Object/ObjectFile.h"

namespace jaot::jdk {

constexpr StringRef desktop[] = {
    "conf/sound.properties", "lib/libawt.so",           "lib/libawt_headless.so",
    "lib/libawt_xawt.so",    "lib/libfontmanager.so",   "lib/libfreetype.so",
    "lib/libjavajpeg.so",    "lib/libjsound.so",        "lib/liblcms.so",
    "lib/libmlib_image.so",  "lib/psfontj2d.properties"};
constexpr StringRef gss[] = {"lib/libj2gss.so"};
constexpr StringRef smartCards[] = {"lib/libj2pcsc.so"};
constexpr StringRef tokens[] = {"lib/libj2pkcs11.so"};
constexpr StringRef sctp[] = {"lib/libnet.so", "lib/libsctp.so"};

constexpr std::pair<StringRef, ArrayRef<StringRef>> filesByModule[] = {
    {"java.desktop", desktop},       {"java.security.jgss", gss}, {"java.smartcardio", smartCards},
    {"jdk.crypto.cryptoki", tokens}, {"jdk.sctp", sctp},
};

ArrayRef<StringRef> nativeFilesOf(StringRef module) {
  for (auto [name, files] : filesByModule)
    if (name == module)
      return files;
  return {};
}

bool needsJniLibrary(const Class &type) {
  // The natives of the JDK's own Kerberos are for other systems.
  return type.origin == Origin::Jdk && !nativeFilesOf(type.module).empty() &&
         !type.name.starts_with("sun/security/krb5/");
}

StringRef obstacleToJniLibraries(const Target &target, StringRef jdkHome) {
  if (target.isStatic())
    return "an executable that is built with --static cannot load them";
  auto sample = llvm::expectedToOptional(
      llvm::object::ObjectFile::createObjectFile((jdkHome + "/lib/libjava.so").str()));
  if (sample && sample->getBinary()->getArch() == llvm::Triple(target.triple()).getArch())
    return "";
  return "this JDK has none for the target's processor; name one that has with --jdk";
}

} // namespace jaot::jdk
