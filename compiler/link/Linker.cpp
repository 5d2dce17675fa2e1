// lld reads and writes only files, and removes its output before it writes. So it works on
// scratch files.

#include "link/Linker.h"
#include "link/OutputFile.h"
#include "lld/Common/Driver.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/ArchiveWriter.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/StringSaver.h"

LLD_HAS_DRIVER(elf)

using namespace llvm;
using namespace jaot;

/// Members are named by position, since their names can reach the symbol table.
static Error writeArchive(ScratchFile &file, ArrayRef<StringRef> objectContents) {
  BumpPtrAllocator arena;
  StringSaver names(arena);
  std::vector<NewArchiveMember> members;
  for (auto [index, contents] : enumerate(objectContents))
    members.emplace_back(MemoryBufferRef(contents, names.save(Twine(index) + ".o")));
  return file.write([&](raw_ostream &out) {
    cantFail(writeArchiveToStream(out, members, SymtabWritingMode::NoSymtab, object::Archive::K_GNU,
                                  /*Deterministic=*/true, /*Thin=*/false));
  });
}

static std::string versionScript(ArrayRef<std::string> exports) {
  std::string script = "{ global: JNI_CreateJavaVM; JNI_GetCreatedJavaVMs; "
                       "JNI_GetDefaultJavaVMInitArgs; jaot_set_exception_handler; ";
  for (const std::string &name : exports)
    script += '"' + name + "\"; ";
  return script + "local: *; };";
}

static std::vector<std::string> optionsFor(const LinkJob &job) {
  const Target &target = job.target;
  std::vector<std::string> options = {"ld.lld", "--hash-style=gnu", "--eh-frame-hdr",
                                      "--build-id=fast", "--as-needed", "--gc-sections",
                                      // Only __start_ and __stop_ symbols reach jaot_functions.
                                      "-znostart-stop-gc", "-znoexecstack", "-znow"};
  if (job.strips)
    options.emplace_back("--strip-all");
  if (target.isAArch64())
    append_values(options, "-maarch64linux", "--fix-cortex-a53-843419");
  else
    options.emplace_back("-melf_x86_64");
  // runtime/native/glibc has the wrappers, and the code that applies these relocations.
  if (!target.isStatic())
    append_values(options, "--wrap=__libc_start_main", "--wrap=_dl_find_object",
                  "--wrap=__x86_get_cpuid_feature_leaf");
  if (target.isPositionIndependent && !target.isStatic())
    append_values(options, "--pack-dyn-relocs=relr", "--use-android-relr-tags",
                  "--undefined=jaot_relocate");
  else if (target.isPositionIndependent)
    options.emplace_back("-zpack-relative-relocs");
  if (target.isLibrary()) {
    // The library's threads keep running after a dlclose, so -z nodelete keeps their code mapped.
    append_values(options, "--shared", "-zdefs", "-znodelete", "-Bsymbolic",
                  "-zstart-stop-visibility=hidden", "--undefined=JNI_CreateJavaVM",
                  ("--soname=" + sys::path::filename(job.output)).str());
    return options;
  }
  options.emplace_back(target.isPositionIndependent ? "--pie" : "--no-pie");
  if (target.isStatic())
    append_values(options, "--static", "--no-dynamic-linker");
  else
    append_values(
        options,
        target.isAArch64() ? "--dynamic-linker=/lib/ld-linux-aarch64.so.1"
                           : "--dynamic-linker=/lib64/ld-linux-x86-64.so.2",
        // The loader takes the executable for the libjvm.so that a JNI library may be linked to.
        "--soname=libjvm.so", "--export-dynamic-symbol=JNI_GetCreatedJavaVMs");
  return options;
}

Expected<std::unique_ptr<MemoryBuffer>> jaot::link(const LinkJob &job) {
  ScratchFile objects(job.output), script(job.output), linked(job.output);
  if (Error error = writeArchive(objects, job.objects))
    return error;

  std::vector<std::string> arguments = optionsFor(job);
  if (job.target.isLibrary()) {
    if (Error error = script.write([&](raw_ostream &out) { out << versionScript(job.exports); }))
      return error;
    append_values(arguments, "--version-script", script.path());
  }
  append_values(arguments, "-o", linked.path());
  append_range(arguments, job.toolchain.beforeProgram);
  append_values(arguments, "--whole-archive", objects.path(), "--no-whole-archive");
  append_range(arguments, job.toolchain.afterProgram);

  std::string messages;
  raw_string_ostream stream(messages);
  auto words = map_to_vector(arguments, [](const std::string &each) { return each.c_str(); });
  if (lld::lldMain(words, stream, stream, {{lld::Gnu, &lld::elf::link}}).retCode != 0)
    return createStringError(job.output + ": linking failed: " + StringRef(messages).trim());
  ErrorOr<std::unique_ptr<MemoryBuffer>> contents = MemoryBuffer::getFile(linked.path());
  if (!contents)
    return createFileError(job.output, contents.getError());
  return std::move(*contents);
}
