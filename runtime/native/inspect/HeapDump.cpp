#include "inspect/HeapDump.h"

#include "exceptions/Frames.h"
#include "gc/Collection.h"
#include "gc/Mutators.h"
#include "gc/WorkList.h"
#include "inspect/Fields.h"
#include "inspect/HprofFile.h"
#include "inspect/ObjectGraph.h"
#include "threads/Sampling.h"

#include <cerrno>
#include <cstring>
#include <fcntl.h>

namespace jaot::inspect {
namespace {

using Part = HprofFile::Part;
using Tag = HprofFile::Tag;

/// Every object names the trace of its allocation, which is not known. This one has no frames.
constexpr uint32_t emptyTrace = 1;
constexpr uint32_t unknown = UINT32_MAX;

struct BasicType {
  char kind;
  uint8_t code;
  uint8_t size;
};

BasicType basicTypeOf(char kind) {
  static constexpr BasicType types[] = {{'Z', 4, 1}, {'C', 5, 2}, {'F', 6, 4},  {'D', 7, 8},
                                        {'B', 8, 1}, {'S', 9, 2}, {'I', 10, 4}, {'J', 11, 8}};
  for (BasicType type : types)
    if (type.kind == kind)
      return type;
  return {'L', 2, sizeof(void *)};
}

/// A primitive class counts as an instance of Class.
const abi::ClassRecord *dumpedAsClass(const abi::Object &object) {
  const abi::ClassRecord *type = mirroredBy(object);
  return type && !(type->flags & abi::IsPrimitive) ? type : nullptr;
}

uint32_t serialOf(const abi::ClassRecord &type) { return addressOf(&type) / alignof(void *); }
uint32_t serialOf(const JavaThread &thread) { return thread.id; }

/// Readers want all texts and classes before the first segment, so there are two walks.
class Dump final : GraphVisitor {
public:
  explicit Dump(int descriptor) : file(descriptor) {}

  /// Threads answer by a signal, so this comes before the pause.
  void sampleThreads() {
    forEachPlatformThread([this](JavaThread &thread) {
      abi::ImageAddress sites[maxTraceDepth];
      int32_t count = jaot_thread_sample(&thread, thread.block.current, sites, maxTraceDepth);
      for (abi::ImageAddress site : std::span(sites, count))
        frames.push({&thread, atAddress<abi::Site>(site)});
    });
  }

  int64_t write() {
    walkObjects(*this);
    for (const abi::ClassRecord *type : classes)
      writeNames(*type);
    writeNamesOfMirrorFields();
    writeTraces();
    for (const abi::ClassRecord *type : classes)
      writeClass(*type);
    forEachPlatformThread([this](JavaThread &thread) { writeThreadRoot(thread); });
    writesObjects = true;
    walkObjects(*this);
    classes.release();
    frames.release();
    int error = file.finish();
    return error ? -error : int64_t(file.size());
  }

private:
  struct SampledFrame {
    const JavaThread *thread;
    const abi::Site *site;
  };

  void visitObject(abi::Object &object) override {
    const abi::ClassRecord *type = dumpedAsClass(object);
    if (type && !writesObjects)
      classes.push(type);
    if (!type && writesObjects)
      classOf(object).flags &abi::IsArray ? writeArray(asArray(object)) : writeInstance(object);
  }

  void visitRoot(abi::Object &object, const JavaThread *thread) override {
    if (!writesObjects)
      return;
    file.begin(thread ? Part::FrameRoot : Part::UnknownRoot);
    file.putId(&object);
    if (thread) {
      file.putInt(serialOf(*thread));
      file.putInt(unknown);
    }
  }

  /// A text is known by its address.
  void writeText(const char *text, char inPlaceOfDots = '.') {
    file.begin(Tag::Text);
    file.putId(text);
    for (; *text; ++text)
      file.put(*text == '.' ? inPlaceOfDots : *text, 1);
  }

  void writeNames(const abi::ClassRecord &type) {
    writeText(type.name, '/');
    for (FieldReader field(type); field.next();)
      writeText(field.name);
    file.begin(Tag::LoadClass);
    file.putInt(serialOf(type));
    file.putId(type.mirror);
    file.putInt(emptyTrace);
    file.putId(type.name);
  }

  void writeFrame(const SampledFrame &frame) {
    constexpr uint32_t nativeLine = -3;
    static constexpr char noText[] = "";
    const abi::MethodRecord &method = frame.site->method();
    const abi::ClassRecord &owner = *method.owner.get();
    const char *texts[] = {method.name.get(), noText, owner.sourceFile ? owner.sourceFile : noText};
    for (const char *text : texts)
      writeText(text);
    file.begin(Tag::Frame);
    file.putId(&frame);
    for (const char *text : texts)
      file.putId(text);
    file.putInt(serialOf(owner));
    uint32_t line = frame.site->line();
    file.putInt(method.flags & abi::IsNative ? nativeLine : line ? line : unknown);
  }

  void writeTrace(uint32_t serial, const JavaThread *thread) {
    auto isOwn = [&](const SampledFrame &frame) { return frame.thread == thread; };
    SampledFrame *first = std::ranges::find_if(frames, isOwn);
    std::span own(first, std::find_if_not(first, frames.end(), isOwn));
    file.begin(Tag::Trace);
    file.putInt(serial);
    file.putInt(thread ? serialOf(*thread) : 0);
    file.putInt(own.size());
    for (const SampledFrame &frame : own)
      file.putId(&frame);
  }

  void writeTraces() {
    for (const SampledFrame &frame : frames)
      writeFrame(frame);
    writeTrace(emptyTrace, nullptr);
    forEachPlatformThread(
        [this](JavaThread &thread) { writeTrace(emptyTrace + serialOf(thread), &thread); });
  }

  void writeThreadRoot(const JavaThread &thread) {
    if (!asObject(thread.block.current))
      return;
    file.begin(Part::ThreadRoot);
    file.putId(thread.block.current);
    file.putInt(serialOf(thread));
    file.putInt(emptyTrace + serialOf(thread));
  }

  void writeValue(const void *place, BasicType type) {
    uint64_t bits = 0;
    memcpy(&bits, place, type.size);
    file.put(type.kind != 'L' || asObject(reinterpret_cast<void *>(bits)) ? bits : 0, type.size);
  }

  /// The format has no place for the fields of a Class object, so those that refer to something
  /// follow the static fields.
  template <typename Visitor>
  static void forEachStatic(const abi::ClassRecord &type, Visitor visit) {
    for (FieldReader field(type); field.next();)
      if (field.isStatic)
        visit(field, field.name);
    for (FieldReader field(classOf(*type.mirror)); field.next();)
      if (!field.isStatic && field.kind == 'L' && field.referenceIn(type.mirror))
        visit(field, field.name + 1);
  }

  /// Each is known by the address of the second letter of its name.
  void writeNamesOfMirrorFields() {
    for (FieldReader field(classOf(*jaot_image.firstClass->mirror)); field.next();) {
      file.begin(Tag::Text);
      file.putId(field.name + 1);
      for (const char *part : {"<", field.name, ">"})
        for (; *part; ++part)
          file.put(*part, 1);
    }
  }

  void writeClass(const abi::ClassRecord &type) {
    if (isOfImage(type)) {
      file.begin(Part::ClassRoot);
      file.putId(type.mirror);
    }
    file.begin(Part::Class);
    file.putId(type.mirror);
    file.putInt(emptyTrace);
    file.putId(type.super ? type.super->mirror : nullptr);
    writeValue(reinterpret_cast<char *>(type.mirror) + loaderOffset, basicTypeOf('L'));
    // Its signers, its protection domain, and two that are reserved.
    for (int i = 0; i < 4; ++i)
      file.putId(nullptr);
    file.putInt(type.flags & abi::IsArray ? 0 : type.size);
    uint16_t constants = 0, statics = 0, others = 0;
    forEachStatic(type, [&](const FieldReader &, const char *) { ++statics; });
    file.put(constants, sizeof constants);
    file.put(statics, sizeof statics);
    forEachStatic(type, [&](const FieldReader &field, const char *nameId) {
      file.putId(nameId);
      file.put(basicTypeOf(field.kind).code, 1);
      writeValue(field.valueIn(type.mirror), basicTypeOf(field.kind));
    });
    for (FieldReader field(type); field.next();)
      others += !field.isStatic;
    file.put(others, sizeof others);
    for (FieldReader field(type); field.next();)
      if (!field.isStatic) {
        file.putId(field.name);
        file.put(basicTypeOf(field.kind).code, 1);
      }
  }

  template <typename Visitor> static void forEachField(const abi::Object &object, Visitor visit) {
    for (const abi::ClassRecord *owner = &classOf(object); owner; owner = owner->super)
      for (FieldReader field(*owner); field.next();)
        if (!field.isStatic)
          visit(field.valueIn(&object), basicTypeOf(field.kind));
  }

  void writeInstance(const abi::Object &object) {
    uint32_t bytes = 0;
    forEachField(object, [&](const void *, BasicType type) { bytes += type.size; });
    file.begin(Part::Instance);
    file.putId(&object);
    file.putInt(emptyTrace);
    file.putId(classOf(object).mirror);
    file.putInt(bytes);
    forEachField(object, [&](const void *place, BasicType type) { writeValue(place, type); });
  }

  void writeArray(abi::Array &array) {
    const abi::ClassRecord &type = classOf(array.header);
    BasicType element = basicTypeOf(type.name[1]);
    size_t length = std::min<size_t>(array.length, HprofFile::mostElementBytes / element.size);
    file.begin(element.kind == 'L' ? Part::ObjectArray : Part::PrimitiveArray,
               length * element.size);
    file.putId(&array);
    file.putInt(emptyTrace);
    file.putInt(length);
    element.kind == 'L' ? file.putId(type.mirror) : file.put(element.code, 1);
    for (size_t i = 0; i < length; ++i)
      writeValue(elementsOf(array) + i * element.size, element);
  }

  HprofFile file;
  uint32_t loaderOffset =
      FieldReader::offsetOf(classOf(*jaot_image.firstClass->mirror), "classLoader");
  bool writesObjects = false;
  gc::WorkList<const abi::ClassRecord *> classes;
  gc::WorkList<SampledFrame> frames;
};

} // namespace

int64_t dumpHeap(const char *path, bool collectsFirst) {
  // The heap may hold secrets, so only the owner may read the file.
  int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (descriptor < 0)
    return -errno;
  int64_t result;
  {
    MutexLock lock(gc::heapMutex);
    if (collectsFirst)
      gc::collect(gc::Depth::Thorough, gc::Cause::Request);
    Dump dump(descriptor);
    dump.sampleThreads();
    gc::stopTheWorld();
    result = dump.write();
    gc::resumeTheWorld();
  }
  if (close(descriptor) != 0 && result >= 0)
    result = -errno;
  if (result < 0)
    unlink(path);
  return result;
}

extern "C" [[gnu::visibility("hidden")]] int64_t jaot_dump_heap_blocked(const char *path,
                                                                        bool collectsFirst) {
  return dumpHeap(path, collectsFirst);
}

JAOT_DEFINE_BLOCKED(jaot_dump_heap, jaot_dump_heap_blocked)

} // namespace jaot::inspect
