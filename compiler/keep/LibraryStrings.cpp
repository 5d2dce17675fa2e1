#include "keep/LibraryStrings.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/ELF.h"
#include <cstring>

using namespace llvm;

namespace jaot::jdk {

static bool isBeforeFromEnd(StringRef a, StringRef b) {
  return std::lexicographical_compare(a.rbegin(), a.rend(), b.rbegin(), b.rend());
}

template <typename Header> static Header readAt(StringRef file, uint64_t offset) {
  Header header = {};
  if (StringRef bytes = file.substr(offset, sizeof header); bytes.size() == sizeof header)
    std::memcpy(&header, bytes.data(), sizeof header);
  return header;
}

LibraryStrings::LibraryStrings(StringRef file) {
  auto header = readAt<ELF::Elf64_Ehdr>(file, 0);
  if (!header.checkMagic() || header.e_machine != ELF::EM_X86_64)
    return;
  for (unsigned i = 0; i < header.e_shnum; ++i) {
    auto section = readAt<ELF::Elf64_Shdr>(file, header.e_shoff + i * sizeof(ELF::Elf64_Shdr));
    if (section.sh_type != ELF::SHT_PROGBITS ||
        (section.sh_flags & (ELF::SHF_ALLOC | ELF::SHF_EXECINSTR)) != ELF::SHF_ALLOC)
      continue;
    for (StringRef run : split(file.substr(section.sh_offset, section.sh_size), '\0'))
      if (!run.empty())
        strings.push_back(run);
  }
  sort(strings, isBeforeFromEnd);
  strings.erase(unique(strings), strings.end());
}

bool LibraryStrings::contains(StringRef text) const {
  auto found = lower_bound(strings, text, isBeforeFromEnd);
  return found != strings.end() && found->ends_with(text);
}

} // namespace jaot::jdk
