#include "keep/LibraryStrings.h"
#include "Support.h"
#include "llvm/BinaryFormat/ELF.h"

namespace jaot::jdk {
namespace {

using namespace llvm::ELF;

template <typename T> std::string bytesOf(const T &record) {
  return {reinterpret_cast<const char *>(&record), sizeof record};
}

std::string libraryFor(uint16_t machine) {
  const std::string data("onEvent\0p/C\0", 12), code("inCode\0", 7);
  Elf64_Shdr sections[3] = {};
  Elf64_Ehdr header = {.e_ident = {0x7F, 'E', 'L', 'F', ELFCLASS64, ELFDATA2LSB, EV_CURRENT},
                       .e_type = ET_DYN,
                       .e_machine = machine,
                       .e_shoff = sizeof header,
                       .e_shentsize = sizeof sections[0],
                       .e_shnum = std::size(sections)};
  uint64_t start = sizeof header + sizeof sections;
  sections[1] = {
      .sh_type = SHT_PROGBITS, .sh_flags = SHF_ALLOC, .sh_offset = start, .sh_size = data.size()};
  sections[2] = {.sh_type = SHT_PROGBITS,
                 .sh_flags = SHF_ALLOC | SHF_EXECINSTR,
                 .sh_offset = start + data.size(),
                 .sh_size = code.size()};
  return bytesOf(header) + bytesOf(sections) + data + code;
}

TEST(LibraryStrings, FindsTheStringsOfDataAndTheirEnds) {
  for (uint16_t machine : {EM_X86_64, EM_AARCH64}) {
    // A file that is stored in a jar may start at an odd address.
    std::string jar = "x" + libraryFor(machine);
    keep::LibraryStrings strings(llvm::StringRef(jar).drop_front());
    EXPECT_TRUE(strings.contains("p/C"));
    EXPECT_TRUE(strings.contains("Event"));
    EXPECT_FALSE(strings.contains("on"));
    EXPECT_FALSE(strings.contains("inCode"));
  }
}

TEST(LibraryStrings, HasNoneForOtherProcessors) {
  EXPECT_TRUE(keep::LibraryStrings(libraryFor(EM_RISCV)).all().empty());
}

TEST(LibraryStrings, NeverReadsPastATruncatedFile) {
  std::string library = libraryFor(EM_X86_64);
  for (size_t size = 0; size <= library.find("p/C"); ++size)
    EXPECT_FALSE(keep::LibraryStrings(llvm::StringRef(library).take_front(size)).contains("p/C"))
        << size;
}

} // namespace
} // namespace jaot::jdk
