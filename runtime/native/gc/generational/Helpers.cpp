#include "gc/generational/Helpers.h"

#include "system/Futex.h"
#include "system/Machine.h"
#include "system/Mutex.h"

#include <algorithm>
#include <atomic>
#include <csignal>
#include <sched.h>
#include <sys/prctl.h>
#include <utility>

namespace jaot::gc {
namespace {

/// About as many items as one marker scans in the time that it takes to wake another.
constexpr size_t itemsWorthHelp = 8192;
constexpr size_t itemsPerRound = 256;

struct alignas(64) Helper {
  Marker marker;
};

/// More would mostly wait for the memory.
constinit Helper helpers[15];
int helperCount;
bool areWanted, haveStarted;

/// Grows to wake the helpers.
std::atomic<uint32_t> calls;

/// The mutex guards each change of these.
constinit Mutex mutex;
constinit WorkList<Work> offered;
std::atomic<bool> hasOffer;
bool isOpen;
/// The helpers that have joined, and all the markers that have work.
std::atomic<int> joined, busy;

void offerHalf(Marker &marker) {
  MutexLock lock(mutex);
  offered.takeFrom(marker.work, std::min(marker.work.size() / 2, itemsWorthHelp));
  hasOffer = true;
}

/// False when no marker has any work left.
bool awaitOffer(Marker &marker) {
  for (unsigned attempt = 0; busy != 0 || hasOffer; ++attempt) {
    if (!hasOffer) {
      attempt < 64 ? spinOnce() : void(sched_yield());
      continue;
    }
    MutexLock lock(mutex);
    if (offered.isEmpty())
      continue;
    ++busy;
    for (size_t share = (offered.size() + helperCount - 1) / helperCount; share != 0; --share)
      marker.work.push(offered.pop());
    hasOffer = !offered.isEmpty();
    return true;
  }
  return false;
}

void scanAndShare(Marker &marker) {
  do {
    while (marker.scan(itemsPerRound))
      if (!hasOffer && busy <= joined && marker.work.size() > 1)
        offerHalf(marker);
    --busy;
  } while (awaitOffer(marker));
}

void *help(void *argument) {
  Marker &marker = static_cast<Helper *>(argument)->marker;
  prctl(PR_SET_NAME, "GC Marker");
  for (uint32_t answered = 0;; futexWait(&calls, answered)) {
    answered = calls;
    {
      MutexLock lock(mutex);
      if (!isOpen)
        continue;
      ++joined;
    }
    if (awaitOffer(marker))
      scanAndShare(marker);
    --joined;
  }
}

void scanTogether(Marker &leader) {
  std::span team(helpers, helperCount);
  for (Helper &each : team) {
    each.marker.marking = leader.marking;
    each.marker.seeksMortals = leader.seeksMortals;
    each.marker.isOneOfSeveral = true;
  }
  leader.isOneOfSeveral = true;
  busy = 1;
  {
    MutexLock lock(mutex);
    isOpen = true;
  }
  ++calls;
  futexWakeAll(&calls);
  scanAndShare(leader);
  {
    MutexLock lock(mutex);
    isOpen = false;
  }
  while (joined != 0)
    sched_yield();
  leader.isOneOfSeveral = false;
  for (Helper &each : team) {
    each.marker.leftForTrace.moveTo(leader.leftForTrace);
    each.marker.postponed.moveTo(leader.postponed);
    leader.markedBytes += std::exchange(each.marker.markedBytes, 0);
    each.marker.work.shrink();
  }
}

} // namespace

bool startCollectorThread(void *(*run)(void *), void *argument) {
  sigset_t all, before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
  pthread_attr_setstacksize(&attributes, 256 << 10);
  pthread_t thread;
  bool hasStarted = pthread_create(&thread, &attributes, run, argument) == 0;
  pthread_attr_destroy(&attributes);
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  return hasStarted;
}

void startHelpersIfWanted() {
  if (!areWanted || std::exchange(haveStarted, true))
    return;
  int wanted = std::min(machine::processorCount() - 1, int(std::size(helpers)));
  while (helperCount < wanted && startCollectorThread(help, &helpers[helperCount]))
    ++helperCount;
}

void scanAll(Marker &marker) {
  for (size_t rounds = 1; marker.scan(itemsWorthHelp); ++rounds) {
    areWanted |= rounds >= 8;
    if (helperCount != 0 && marker.work.size() > 1)
      scanTogether(marker);
  }
  marker.work.shrink();
}

int collector::markerCount() { return helperCount + 1; }

} // namespace jaot::gc
