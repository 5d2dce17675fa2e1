#include "driver/Sources.h"
#include "classfile/ClassFile.h"
#include "classpath/Folder.h"
#include "classpath/InputError.h"
#include "classpath/JdkLocator.h"
#include "link/OutputFile.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include <map>
#include <unistd.h>

namespace jaot {

using llvm::Error;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

namespace {

constexpr llvm::StringLiteral byteOrderMark = "\xEF\xBB\xBF";

/// What javac wrote, under the name of the first source.
class CompiledClasses final : public Container {
public:
  explicit CompiledClasses(StringRef source) : source(source) {}

  StringRef path() const override { return source; }
  llvm::Expected<std::optional<StringRef>> find(StringRef name) override {
    auto found = files.find(name.str());
    return found == files.end() ? std::nullopt : std::optional<StringRef>(found->second);
  }
  void list(std::vector<std::string> &names) const override {
    llvm::append_range(names, llvm::make_first_range(files));
  }

  Error readFrom(StringRef root) {
    Folder folder(root);
    std::vector<std::string> names;
    folder.list(names);
    for (const std::string &name : names) {
      std::optional<StringRef> bytes;
      if (Error error = folder.find(name).moveInto(bytes))
        return error;
      files[name] = bytes.value_or("");
    }
    return Error::success();
  }

  std::map<std::string, std::string> files;

private:
  std::string source;
};

} // namespace

static StringRef declaredPackage(StringRef text) {
  for (;;) {
    text = text.ltrim();
    if (text.consume_front("//"))
      text = text.drop_until([](char c) { return c == '\n' || c == '\r'; });
    else if (text.consume_front("/*"))
      text = text.split("*/").second;
    else
      return text.consume_front("package") && text != text.ltrim() ? text.split(';').first.trim()
                                                                   : "";
  }
}

/// As `java Main.java` does, javac looks for other classes in the tree that holds the file.
static std::string sourceRoot(StringRef file, StringRef package) {
  llvm::SmallString<256> folder(file);
  std::ignore = fs::make_absolute(folder);
  path::remove_dots(folder, /*remove_dot_dot=*/true);
  StringRef own = path::parent_path(folder), root = own;
  for (; !package.empty(); package = package.take_front(package.rfind('.') + 1).rtrim('.')) {
    if (path::filename(root) != package.substr(package.rfind('.') + 1))
      return own.str();
    root = path::parent_path(root);
  }
  return root.str();
}

static Error runJavac(StringRef jdkHome, ArrayRef<std::string> arguments, StringRef source) {
  std::string javac = (jdkHome + "/bin/javac").str();
  if (!fs::can_execute(javac))
    return inputError(source, "compiling it needs " + javac + ", which is missing");
  SmallVector<StringRef> words = {javac,
                                  "-J-XX:TieredStopAtLevel=1",
                                  "-J-XX:+UseSerialGC",
                                  "-g",
                                  "-encoding",
                                  "UTF-8",
                                  "-proc:none",
                                  "-Xlint:-options"};
  llvm::append_range(words, arguments);
  // The locale decides how Java spells file names.
  SmallVector<StringRef> environment = {"LC_ALL=C.UTF-8"};
  for (char **variable = environ; *variable; ++variable)
    if (!StringRef(*variable).starts_with("LC_ALL="))
      environment.push_back(*variable);
  std::string failure;
  if (llvm::sys::ExecuteAndWait(javac, words, environment, {}, 0, 0, &failure) != 0)
    return inputError(source, failure.empty() ? "javac found errors" : "javac failed: " + failure);
  return Error::success();
}

/// The top-level class of the file that has a main method; among several, the one named as the
/// file.
static std::string findMainClass(const CompiledClasses &classes, StringRef source,
                                 StringRef package) {
  std::string best;
  int bestRank = 0;
  for (const auto &[name, bytes] : classes.files) {
    std::string binaryName = StringRef(name).drop_back(StringRef(".class").size()).str();
    llvm::replace(binaryName, '/', '.');
    StringRef simpleName = path::stem(name);
    auto file = llvm::expectedToOptional(parseClassFile(bytes));
    if (!file || toUtf8((*file)->sourceFile) != path::filename(source) ||
        simpleName.contains('$') ||
        StringRef(binaryName).drop_back(simpleName.size()).rtrim('.') != package)
      continue;
    bool hasMain =
        llvm::any_of((*file)->methods, [](const auto &method) { return method.name == "main"; });
    int rank = 1 + (hasMain ? 2 : 0) + (simpleName == path::stem(source) ? 1 : 0);
    if (rank > bestRank)
      std::tie(best, bestRank) = std::pair(binaryName, rank);
  }
  return best;
}

llvm::Expected<CompiledSources> compileSources(const Options &options, StringRef jdkHome) {
  StringRef first = options.sources[0];
  llvm::SmallString<128> scratch;
  if (std::error_code error = fs::createUniqueDirectory("jaot", scratch))
    return inputError(first, "no temporary folder for javac: " + error.message());
  llvm::scope_exit removeScratch([&] { std::ignore = fs::remove_directories(scratch); });
  std::string classFolder = (scratch + "/classes").str(), package;

  // An empty class path would mean the current folder.
  std::vector<std::string> arguments = {
      "-d", classFolder, "-cp",
      options.classPath.empty() ? classFolder : llvm::join(options.classPath, ":")};
  if (!options.modulePath.empty())
    llvm::append_values(arguments, "-p", llvm::join(options.modulePath, ":"));
  for (StringRef option : options.runtimeOptions)
    if (option == "--enable-preview")
      llvm::append_values(arguments, "--enable-preview", "--source", std::to_string(javaRelease));
    else if (option.starts_with("--add-modules=") || option.starts_with("--add-exports="))
      arguments.emplace_back(option);
  for (auto [index, source] : llvm::enumerate(options.sources)) {
    llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>> file = llvm::MemoryBuffer::getFile(source);
    if (!file)
      return inputError(source, file.getError());
    StringRef text = (*file)->getBuffer();
    // javac reads a name that starts with '@' as a file of arguments.
    std::string name = source.starts_with("@") ? "./" + source : source;
    if (text.consume_front(byteOrderMark)) {
      // javac takes the mark for a stray character.
      name = (scratch + "/" + Twine(index) + "/" + path::filename(source)).str();
      std::ignore = fs::create_directory(path::parent_path(name));
      if (Error error = writeOutput(name, text))
        return error;
    }
    if (index == 0) {
      package = declaredPackage(text);
      llvm::append_values(arguments, "-sourcepath", sourceRoot(source, package));
    }
    arguments.push_back(name);
  }
  if (Error error = runJavac(jdkHome, arguments, first))
    return error;

  auto classes = std::make_unique<CompiledClasses>(first);
  if (Error error = classes->readFrom(classFolder))
    return error;
  std::string mainClass = findMainClass(*classes, first, package);
  if (mainClass.empty())
    return inputError(first, "it declares no class");
  return CompiledSources{std::move(classes), mainClass};
}

} // namespace jaot
