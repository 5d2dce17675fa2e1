// Usage: jaot-names SOURCE...
// Finds the string literals in these files that name a class, a member or a package of the JDK or
// of jaot's own library, as compiler/model/NamePattern.h describes, and prints those that name
// nothing. A rule with such a name would otherwise just stop applying when an update of the JDK
// renames it.

#include "classpath/JdkLocator.h"
#include "driver/Installation.h"
#include "jdk/Library.h"
#include "metadata/NameTable.h"
#include "model/NamePattern.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Regex.h"

using namespace jaot;

namespace {

class Resolver {
public:
  explicit Resolver(Program &program) : program(program) {
    ClassPath &classPath = program.classPath();
    files = classPath.listSupport();
    for (const std::string &module : classPath.jdkModulesWith([](StringRef) { return true; }))
      llvm::append_range(files, classPath.listJdkModule(module));
    llvm::sort(files);
  }

  bool resolves(StringRef literal) {
    if (literal.contains('.'))
      return resolvesMember(literal);
    bool isPrefix = literal.consume_back("*") || literal.ends_with("/") || literal.ends_with("$");
    if (isPrefix)
      return hasFileStartingWith(literal);
    return program.load(literal) || hasFileStartingWith((literal + "/").str());
  }

private:
  bool hasFileStartingWith(StringRef prefix) const {
    auto next = llvm::lower_bound(files, prefix);
    return next != files.end() && StringRef(*next).starts_with(prefix);
  }

  bool resolvesMember(StringRef literal) {
    NamePattern name{std::string_view(literal)};
    if (name.owner.ends_with("*"))
      return llvm::any_of(classNamesIn(files), [&](StringRef each) {
        Class *type =
            each.starts_with(name.owner.drop_back()) ? program.load(each).target : nullptr;
        return type && name.resolvesIn(*type);
      });
    Class *type = program.load(name.owner).target;
    // The rest of such a name is added to the literal.
    bool isIncomplete = name.member.empty();
    return type && (isIncomplete || name.resolvesIn(*type));
  }

  Program &program;
  std::vector<std::string> files;
};

} // namespace

int main(int argc, char **argv) {
  llvm::ExitOnError orExit("jaot-names: ");
  std::unique_ptr<ClassPath> classPath =
      orExit(ClassPath::open(orExit(findJdk("")), supportFolder() + "/support.jar"));
  Program program(*classPath);
  jdk::Library library(program);
  Resolver resolver(program);

  llvm::Regex namingLiteral(R"x("((com|jaot|java|javax|jdk|org|sun)/[^" ]*)")x");
  size_t checked = 0, unresolved = 0;
  for (StringRef path : ArrayRef<char *>(argv + 1, argv + argc)) {
    auto file = orExit(llvm::errorOrToExpected(llvm::MemoryBuffer::getFile(path)));
    for (llvm::line_iterator line(*file); !line.is_at_end(); ++line) {
      SmallVector<StringRef, 3> groups;
      StringRef rest =
          line->starts_with("#include") || line->ltrim().starts_with("//") ? "" : *line;
      for (; namingLiteral.match(rest, &groups); ++checked) {
        if (!resolver.resolves(groups[1])) {
          llvm::outs() << path << ':' << line.line_number() << ": nothing is called " << groups[1]
                       << '\n';
          ++unresolved;
        }
        rest = rest.drop_front(groups[0].end() - rest.begin());
      }
    }
  }
  llvm::outs() << checked << " names, " << unresolved << " unresolved\n";
  return unresolved != 0;
}
