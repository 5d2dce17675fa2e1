// The entry of every executable. Java runs on a new thread, as under the java launcher, so that the
// size of its stack does not depend on the shell's limits.

#include "abi/Image.h"
#include "foreign/Libraries.h"
#include "gc/Heap.h"
#include "launcher/CommandLine.h"
#include "launcher/Inheritance.h"
#include "launcher/ProcessorCheck.h"
#include "profile/Profile.h"
#include "signals/Signals.h"
#include "system/Fatal.h"
#include "system/OwnAccount.h"
#include "system/Settings.h"
#include "threads/Solo.h"

#include <cstdlib>
#include <malloc.h>
#include <nss.h>

/// Defined by jaot.launcher.Launcher. It ends the process.
extern "C" void jaot_java_main(jaot::abi::Thread *, const char **words, int firstArgument,
                               int count);

using namespace jaot;

namespace {

/// The default is the usual limit of a process's first thread on Linux.
size_t mainStackSize() { return stackSizeOr(8 * abi::Settings::megabyte); }

/// For a static executable. glibc's other sources of users and hosts are shared libraries, which
/// work only with the very version that was linked in.
void useBuiltInNameServices() {
  __nss_configure_lookup("passwd", "files");
  __nss_configure_lookup("group", "files");
  __nss_configure_lookup("hosts", "files dns");
}

void *runJava(void *argument) {
  gc::initialize();
  gc::registerThread(__builtin_frame_address(0));
  JavaThread *thread = JavaThread::create(mainStackSize());
  if (!thread)
    fatal("no memory for the main thread");
  thread->attach();
  gc::beginStartup(*thread->block.runs);
  acceptThreadDumpRequests();
  // Waits for the first thread's look-up, since no other thread may be in libc while Java sets the
  // locale.
  jaot_own_account();
  auto &line = *static_cast<CommandLine *>(argument);
  jaot_java_main(&thread->block, line.words.values, line.firstArgument, line.words.count);
  fatal("the launcher returned");
}

/// glibc gives the free top of a heap back once it passes 128 KB, so each Deflater would fault its
/// pages in anew. Freeing a mapped block raises that limit to twice the block's size, as happens
/// while a JVM starts. Unlike mallopt, this lets the limit grow on, and yields to GLIBC_TUNABLES.
void raiseTrimThreshold() {
  constexpr size_t blockSize = 1 << 20;
  void *volatile block = malloc(blockSize);
  free(block);
}

} // namespace

int main(int argc, char **argv) {
  checkProcessor();
  occupyStandardDescriptors();
  installDefaultSignalHandlers();
  unblockRuntimeSignals();
  atexit(writeProfile);
  CommandLine line(argc, argv);
  if (jaot_image.flags & abi::IsStatic)
    useBuiltInNameServices();
  // An arena for each thread is slow to make, and Java code seldom calls malloc.
  if (!foreign::canLoadLibraries())
    mallopt(M_ARENA_MAX, 1);
  allowSolos();
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, mainStackSize() + stackReserve);
  pthread_t thread;
  if (pthread_create(&thread, &attributes, runJava, &line) != 0)
    fatal("cannot start the main thread");
  // Looks the user up while the main thread starts the collector. The result is remembered.
  jaot_own_account();
  raiseTrimThreshold();
  serveThreadDumps();
}
