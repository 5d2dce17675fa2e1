#include "driver/Inputs.h"
#include "classfile/ClassFile.h"
#include "classpath/JdkLocator.h"
#include "classpath/Launch.h"
#include "driver/Installation.h"
#include "driver/Sources.h"
#include "metadata/NameTable.h"

namespace jaot {

using llvm::Error;

static Error addJar(Options &options, ClassPath &classPath) {
  llvm::Expected<Launch> launch = readLaunch(
      options.jar, /*needsMainClass=*/!options.target.isLibrary() && options.mainClass.empty(),
      [&](const Twine &message) { classPath.warn(message); });
  if (!launch)
    return launch.takeError();
  if (options.mainClass.empty())
    options.mainClass = launch->mainClass;
  options.skippedLauncher = launch->skipped;
  llvm::append_range(options.runtimeOptions, launch->options);
  llvm::append_range(options.keptPatterns, launch->ownClasses);
  options.classPath.insert(options.classPath.begin(), launch->moreJars.begin(),
                           launch->moreJars.end());
  return launch->bootFolder.empty() ? classPath.add(options.jar)
                                    : classPath.addBootJar(options.jar, launch->bootFolder);
}

static Error addSources(Options &options, ClassPath &classPath) {
  llvm::Expected<CompiledSources> compiled = compileSources(options, classPath.jdkHome());
  if (!compiled)
    return compiled.takeError();
  options.mainClass = compiled->mainClass;
  classPath.add(std::move(compiled->classes));
  return Error::success();
}

/// A defect of the main class is reported when it is loaded.
static bool usesPreview(ClassPath &classPath, std::string name) {
  llvm::replace(name, '.', '/');
  auto file = peekAtClass(classPath, toModifiedUtf8(name));
  return file && file->usesPreview;
}

llvm::Expected<std::unique_ptr<ClassPath>> openInputs(Options &options) {
  llvm::Expected<std::string> jdk = findJdk(options.jdk);
  if (!jdk)
    return jdk.takeError();
  std::unique_ptr<ClassPath> classPath;
  if (Error error = ClassPath::open(*jdk, supportFolder() + "/support.jar").moveInto(classPath))
    return error;
  if (options.isImage)
    if (Error error = classPath->add(supportFolder() + "/image-info.jar"))
      return error;
  if (!options.jar.empty())
    if (Error error = addJar(options, *classPath))
      return error;
  if (!options.sources.empty())
    if (Error error = addSources(options, *classPath))
      return error;
  for (const std::string &entry : options.classPath)
    if (Error error = classPath->add(entry))
      return error;
  for (const std::string &entry : options.modulePath)
    if (Error error = classPath->addToModulePath(entry))
      return error;
  if (Error error = classPath->checkSignatures())
    return error;
  classPath->omit(options.omissions);
  if (!options.mainModule.empty())
    options.runtimeOptions.push_back(
        ("-Djdk.module.main=" + StringRef(options.mainModule).split('/').first).str());
  if (!options.mainClass.empty() && usesPreview(*classPath, options.mainClass))
    options.runtimeOptions.emplace_back("--enable-preview");
  return classPath;
}

bool setsProperty(const Options &options, StringRef name) {
  return llvm::any_of(options.runtimeOptions, [&](StringRef option) {
    return option.consume_front("-D") && option.split('=').first == name;
  });
}

std::vector<std::string> rootModules(const Options &options) {
  std::vector<std::string> roots;
  if (!options.mainModule.empty())
    roots.emplace_back(StringRef(options.mainModule).split('/').first);
  for (StringRef option : options.runtimeOptions)
    if (option.consume_front("--add-modules="))
      for (StringRef name : llvm::split(option, ','))
        roots.emplace_back(name);
  if (setsProperty(options, "com.sun.management.jmxremote.port") ||
      setsProperty(options, "com.sun.management.config.file"))
    roots.emplace_back("jdk.management.agent");
  return roots;
}

} // namespace jaot
