#include "classpath/SignedDigests.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Base64.h"
#include <sha2.h>

using namespace llvm;
using namespace jaot;

SignedDigests::SignedDigests(StringRef manifest) {
  for (Manifest &section : Manifest::sectionsOf(manifest))
    if (std::string name = section.get("Name").str(); !name.empty())
      sections.try_emplace(name, std::move(section));
}

bool SignedDigests::isSignature(StringRef name) {
  return name.consume_front_insensitive("META-INF/") && !name.contains('/') &&
         (name.ends_with_insensitive(".RSA") || name.ends_with_insensitive(".DSA") ||
          name.ends_with_insensitive(".EC"));
}

bool SignedDigests::accept(StringRef entryName, StringRef bytes) const {
  auto section = sections.find(entryName);
  if (section == sections.end())
    return true;
  // The JDK takes a jar with older digests for unsigned.
  for (auto [attribute, digest] : {std::pair("SHA-256-Digest", &SHA256Data),
                                   {"SHA-384-Digest", &SHA384Data},
                                   {"SHA-512-Digest", &SHA512Data}}) {
    StringRef stated = section->second.get(attribute);
    char hex[SHA512_DIGEST_STRING_LENGTH];
    if (!stated.empty() &&
        encodeBase64(fromHex(digest(bytes.bytes_begin(), bytes.size(), hex))) != stated)
      return false;
  }
  return true;
}
