// libgcc's unwinder finds a module's tables with _dl_find_object, which came with glibc 2.35. That
// takes no lock, which suits a signal handler, so it is used where the loader finds it.

#include <dlfcn.h>
#include <link.h>
#include <span>

namespace {

struct Search {
  uintptr_t address;
  dl_find_object *result;
};

/// Fills in only what the unwinder reads.
int describeIfItHolds(dl_phdr_info *module, size_t, void *argument) {
  auto &search = *static_cast<Search *>(argument);
  bool holdsAddress = false;
  *search.result = {};
  for (const Elf64_Phdr &segment : std::span(module->dlpi_phdr, module->dlpi_phnum)) {
    uintptr_t start = module->dlpi_addr + segment.p_vaddr;
    if (segment.p_type == PT_LOAD && search.address - start < segment.p_memsz)
      holdsAddress = true;
    if (segment.p_type == PT_GNU_EH_FRAME)
      search.result->dlfo_eh_frame = reinterpret_cast<void *>(start);
  }
  return holdsAddress;
}

} // namespace

extern "C" {

[[gnu::weak, gnu::visibility("default")]] int __real__dl_find_object(void *, dl_find_object *);

int __wrap__dl_find_object(void *address, dl_find_object *result) {
  if (__real__dl_find_object)
    return __real__dl_find_object(address, result);
  Search search = {reinterpret_cast<uintptr_t>(address), result};
  return dl_iterate_phdr(describeIfItHolds, &search) ? 0 : -1;
}
}
