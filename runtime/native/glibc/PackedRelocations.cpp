// A relative relocation takes 24 bytes, or a bit or two when packed, and the image has one for each
// reference. glibc reads the packed form only from 2.36, and refuses such a file before. So lld
// files them under Android's tags, which glibc passes over, and this applies them.
//
// It runs as the resolver of an indirect function: the loader calls that while it relocates the
// file, before it makes any part read-only and before any initialiser.

#include <cstdint>
#include <elf.h>
#include <span>

extern "C" {
[[gnu::visibility("hidden")]] extern const Elf64_Dyn _DYNAMIC[];
[[gnu::visibility("hidden")]] extern char __ehdr_start[];
}

namespace {

constexpr Elf64_Sxword tableTag = 0x6fffe000, tableSizeTag = 0x6fffe001;

uint64_t valueOf(Elf64_Sxword tag) {
  for (const Elf64_Dyn *entry = _DYNAMIC; entry->d_tag != DT_NULL; ++entry)
    if (entry->d_tag == tag)
      return entry->d_un.d_val;
  return 0;
}

void doNothing() {}

} // namespace

extern "C" {

/// An even entry is the offset of a word to relocate. An odd one has a bit for each of the next 63.
auto *jaot_apply_packed_relocations() {
  auto base = reinterpret_cast<uintptr_t>(__ehdr_start);
  std::span table(reinterpret_cast<const uint64_t *>(base + valueOf(tableTag)),
                  valueOf(tableSizeTag) / sizeof(uint64_t));
  uintptr_t *next = nullptr;
  for (uint64_t entry : table) {
    if (entry % 2 == 0) {
      next = reinterpret_cast<uintptr_t *>(base + entry);
      *next++ += base;
      continue;
    }
    for (uint64_t bits = entry >> 1; bits != 0; bits &= bits - 1)
      next[__builtin_ctzll(bits)] += base;
    next += 63;
  }
  return doNothing;
}

[[gnu::ifunc("jaot_apply_packed_relocations")]] void jaot_after_relocation();

/// The linker is told to keep this, and so the indirect function. Nothing calls it.
void jaot_relocate() { jaot_after_relocation(); }
}
