// usage: jaot-describe TEMPLATE OUTPUT
// Copies a template of share/, and replaces each line such as "@jaot options@" by that text, made
// from the command's table of options.

#include "driver/Help.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace jaot;

static Error fill(StringRef line, raw_ostream &out) {
  if (!line.starts_with("@")) {
    out << line << '\n';
    return Error::success();
  }
  auto [command, part] = line.trim('@').split(' ');
  for (const OptionTable *table : {&jaotOptions(), &nativeImageOptions()})
    for (auto [name, print] : {std::pair{"synopsis", &printManualSynopsis},
                               {"options", &printManualOptions},
                               {"completions", &printCompletions}})
      if (command == table->command && part == name) {
        print(*table, out);
        return Error::success();
      }
  return createStringError("no text is called " + line);
}

int main(int argc, char **argv) {
  ExitOnError check("jaot-describe: ");
  if (argc != 3)
    check(createStringError("give a template and an output"));
  ErrorOr<std::unique_ptr<MemoryBuffer>> source = MemoryBuffer::getFile(argv[1]);
  if (!source)
    check(createFileError(argv[1], source.getError()));
  check(writeToOutput(argv[2], [&](raw_ostream &out) -> Error {
    for (StringRef line : split((*source)->getBuffer().rtrim('\n'), '\n'))
      if (Error error = fill(line, out))
        return createFileError(argv[1], std::move(error));
    return Error::success();
  }));
}
