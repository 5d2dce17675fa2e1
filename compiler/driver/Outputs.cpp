#include "driver/Outputs.h"
#include "classpath/Folder.h"
#include "classpath/InputError.h"
#include "codegen/Codegen.h"
#include "driver/Installation.h"
#include "driver/TimeReport.h"
#include "link/Linker.h"
#include "link/OutputFile.h"
#include "report/Report.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

namespace jaot {

using llvm::Error;

Error checkOutputs(const Options &options) {
  std::vector<std::string> paths = options.reports;
  paths.insert(paths.begin(), options.output);
  if (options.target.isLibrary()) {
    paths.push_back(options.header());
    // The user did not choose this name.
    if (auto old = llvm::MemoryBuffer::getFile(paths.back());
        old && !(*old)->getBuffer().starts_with("/* Written by jaot"))
      return inputError(paths.back(),
                        "the library's header would replace this file, which jaot did not write");
  }
  for (const std::string &path : paths)
    if (Error error = checkOutput(path))
      return error;
  return Error::success();
}

static Error writeReports(const PlannedBuild &build, LinkJob job, llvm::MemoryBufferRef linked) {
  std::unique_ptr<llvm::MemoryBuffer> unstripped;
  if (std::exchange(job.strips, false))
    if (Error error = link(job).moveInto(unstripped))
      return error;
  const Options &options = build.options;
  const Compilation &compilation = build.compilation;
  llvm::Expected<std::string> data = report::describe(
      llvm::sys::path::filename(options.output), {linked, unstripped ? *unstripped : linked},
      {build.plan, *build.chains, compilation.reflection.retention.keptMembers(),
       compilation.resources.embeddedArchives()});
  if (!data)
    return data.takeError();
  for (const std::string &path : options.reports) {
    std::string page;
    if (path.ends_with(".html"))
      if (Error error = readSupportFile("report.html").moveInto(page))
        return error;
    if (Error error = writeOutput(path, page.empty() ? *data : report::fillPage(page, *data)))
      return error;
  }
  return Error::success();
}

static std::string counted(size_t count, StringRef one, StringRef many) {
  return llvm::formatv("{0:N} {1}", count, count == 1 ? one : many);
}

static std::string describeFolder(const Folder &folder, const codegen::Plan &plan) {
  size_t classes = llvm::count_if(plan.layout.classes, [&](const Class *type) {
    return type->file && type->container == folder.path();
  });
  std::string line = llvm::formatv(
      "folder {0}: {1}, {2} ({3:N} bytes)", folder.path(), counted(classes, "class", "classes"),
      counted(folder.embeddedFiles, "embedded file", "embedded files"), folder.embeddedBytes);
  if (!folder.runTimePath.empty())
    return line + "; resources are read at run time from " + folder.runTimePath +
           (folder.runTimePath.starts_with('/') ? "" : ", relative to the executable");
  if (size_t dotFiles = folder.countDotFiles())
    line += "; " + counted(dotFiles, "dot-file", "dot-files") + " left out";
  return line;
}

static std::string describeWorld(const PlannedBuild &build) {
  if (!build.options.target.isOpenWorld)
    return "closed build: all code that can run is compiled";
  size_t own = llvm::count_if(build.plan.code.methods, [](Method *method) {
    return method->owner->origin == Origin::Application && method->info;
  });
  return llvm::formatv(
      "open build, because {0}\ncompiled {1} of the class path; an interpreter runs the others",
      build.options.whyOpen, counted(own, "method", "methods"));
}

Error writeOutputs(const PlannedBuild &build, Progress &progress) {
  const Options &options = build.options;
  const codegen::Plan &plan = build.plan;
  progress.step("compile");
  size_t methods = plan.code.methods.size();
  codegen::Output output = generateObjects(plan, options.jobs, options.usesCache,
                                           [&](size_t done) { progress.advance(done, methods); });

  ir::releaseAll();

  progress.step("link");
  std::vector<StringRef> objects;
  objects.reserve(output.objects.size());
  for (const codegen::ObjectFile &object : output.objects)
    objects.emplace_back(object.data(), object.size());
  std::vector<std::string> exports;
  exports.reserve(plan.exports.size());
  for (const ExportedFunction &function : plan.exports)
    exports.push_back(function.name);
  std::unique_ptr<llvm::MemoryBuffer> linked;
  LinkJob job{options.target, build.toolchain, objects, exports, options.output, options.strips};
  if (Error error = link(job).moveInto(linked))
    return error;
  if (Error error = writeOutput(options.output, linked->getBuffer(), /*isExecutable=*/true))
    return error;
  if (options.target.isLibrary())
    if (Error error = writeOutput(options.header(), build.compilation.exports.header(
                                                        llvm::sys::path::filename(options.output))))
      return error;

  if (!options.reports.empty()) {
    progress.step("report");
    if (Error error = writeReports(build, job, *linked))
      return error;
  }
  for (const std::unique_ptr<Container> &container :
       build.compilation.program.classPath().containers())
    if (const Folder *folder = container->asFolder())
      progress.summarise(describeFolder(*folder, plan));
  progress.summarise(describeWorld(build));
  progress.finish(options.output, plan.layout.classes.size(), methods, linked->getBufferSize());
  if (options.reportsTime)
    printTimeReport(progress.steps(), output, llvm::errs());
  return Error::success();
}

} // namespace jaot
