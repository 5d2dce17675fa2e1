// The objects that the program can reach, in the heap and in the image. All of this is for a pause,
// and allocates nothing from the heap, which may be full.

#ifndef JAOT_INSPECT_OBJECTGRAPH_H
#define JAOT_INSPECT_OBJECTGRAPH_H

#include "abi/Image.h"
#include "threads/JavaThread.h"

namespace jaot::inspect {

/// Null unless the word is the address of an object. The arrays that hold the interpreter's slots
/// and static fields have other words too.
abi::Object *asObject(const void *word);

inline bool isOfImage(const abi::ClassRecord &type) {
  return &type >= jaot_image.firstClass && &type <= jaot_image.lastClass;
}

/// Null unless the object is a java.lang.Class.
const abi::ClassRecord *mirroredBy(const abi::Object &object);

/// Those that run Java code, and that the pause holds.
template <typename Visitor> void forEachPlatformThread(Visitor visit) {
  for (JavaThread *thread = JavaThread::newestPlatform(); thread; thread = thread->olderPlatform)
    if (thread->id)
      visit(*thread);
}

struct GraphVisitor {
  /// An object in a frame of that thread or, without one, an object that the runtime or a constant
  /// of compiled code holds. Classes of the image and Thread objects are not reported here.
  virtual void visitRoot(abi::Object & /*object*/, const JavaThread * /*thread*/) {}
  /// Once for each. The objects in the frames of a thread come first, from the innermost outwards.
  virtual void visitObject(abi::Object &object) = 0;

protected:
  ~GraphVisitor() = default;
};

/// It follows weak references too.
void walkObjects(GraphVisitor &visitor);

} // namespace jaot::inspect

#endif
