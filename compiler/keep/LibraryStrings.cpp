#include "keep/LibraryStrings.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/ELF.h"

using namespace llvm;

namespace jaot::keep {

static bool isBeforeFromEnd(StringRef a, StringRef b) {
  return std::lexicographical_compare(a.rbegin(), a.rend(), b.rbegin(), b.rend());
}

/// A jar often holds one library for a dozen processors. Reading those that jaot compiles for is
/// enough, since the names in them are the same.
static bool isForAnyTarget(const object::ELF64LE::Ehdr &header) {
  return header.checkMagic() && header.getFileClass() == ELF::ELFCLASS64 &&
         (header.e_machine == ELF::EM_X86_64 || header.e_machine == ELF::EM_AARCH64);
}

static bool holdsData(const object::ELF64LE::Shdr &section) {
  return section.sh_type == ELF::SHT_PROGBITS &&
         (section.sh_flags & (ELF::SHF_ALLOC | ELF::SHF_EXECINSTR)) == ELF::SHF_ALLOC;
}

// A damaged library is no fault of the build: the program may never load it.
LibraryStrings::LibraryStrings(StringRef file) {
  // Unlike ObjectFile, this reader takes bytes at any address, as they lie in a jar.
  auto library = expectedToOptional(object::ELF64LEFile::create(file));
  if (!library || !isForAnyTarget(library->getHeader()))
    return;
  auto sections = expectedToOptional(library->sections());
  if (!sections)
    return;
  for (const object::ELF64LE::Shdr &section : make_filter_range(*sections, holdsData))
    if (auto bytes = expectedToOptional(library->getSectionContents(section)))
      for (StringRef run : split(toStringRef(*bytes), '\0'))
        if (!run.empty())
          strings.push_back(run);
  sort(strings, isBeforeFromEnd);
  strings.erase(unique(strings), strings.end());
}

bool LibraryStrings::contains(StringRef text) const {
  auto found = lower_bound(strings, text, isBeforeFromEnd);
  return found != strings.end() && found->ends_with(text);
}

} // namespace jaot::keep
