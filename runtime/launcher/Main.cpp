// The entry of every executable. Java runs on a new thread, as under the java launcher, so that the
// size of its stack does not depend on the shell's limits.

#include "gc/Heap.h"
#include "system/Fatal.h"
#include "system/Signals.h"
#include "threads/JavaThread.h"

/// Defined by jaot.runtime.Launcher. It ends the process.
extern "C" void jaot_java_main(jaot::abi::Thread *, int argc, char **argv);

using namespace jaot;

namespace {

constexpr size_t mainStackSize = 8 * 1024 * 1024;

struct Arguments {
  int count;
  char **values;
};

void *runJava(void *argument) {
  // The collector starts here because it would start its marker threads along with a second
  // thread. It never learns of the first one, which holds no reference.
  gc::initialize(__builtin_frame_address(0));
  JavaThread *thread = JavaThread::create(mainStackSize);
  if (!thread)
    fatal("no memory for the main thread");
  thread->setStackLimit();
  auto &arguments = *static_cast<Arguments *>(argument);
  jaot_java_main(&thread->block, arguments.count, arguments.values);
  fatal("the launcher returned");
}

} // namespace

int main(int argc, char **argv) {
  installDefaultSignalHandlers();
  Arguments arguments = {argc, argv};
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, mainStackSize + stackReserve);
  pthread_t thread;
  if (pthread_create(&thread, &attributes, runJava, &arguments) != 0)
    fatal("cannot start the main thread");
  pthread_join(thread, nullptr);
}
