// A limit of any group above the process's own holds too, so each search walks up to the root of
// what is mounted. A container mounts only its own group.

#include "system/ControlGroups.h"

#include <algorithm>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <span>
#include <unistd.h>

namespace jaot::cgroups {
namespace {

/// The text is empty if the file can't be read.
void readText(const char *folder, const char *name, std::span<char> text) {
  char path[PATH_MAX];
  int file = snprintf(path, sizeof path, "%s/%s", folder, name) < int(sizeof path)
                 ? open(path, O_RDONLY | O_CLOEXEC)
                 : -1;
  ssize_t length = file < 0 ? 0 : read(file, text.data(), text.size() - 1);
  text[std::max<ssize_t>(length, 0)] = '\0';
  if (file >= 0)
    close(file);
}

/// The numbers that a file starts with. Not positive if absent or unlimited ("max", -1).
struct Numbers {
  Numbers(const char *folder, const char *name) {
    char text[64];
    readText(folder, name, text);
    char *rest;
    first = strtoll(text, &rest, 10);
    second = strtoll(rest, nullptr, 10);
  }

  int64_t first, second;
};

bool listHas(char *list, const char *name) {
  while (const char *entry = strsep(&list, ","))
    if (strcmp(entry, name) == 0)
      return true;
  return false;
}

/// The group of this process that has the controller.
class Group {
public:
  explicit Group(const char *controller) {
    // Each line is "number:controllers:path". That of version 2 names no controller.
    char table[16384];
    readText("/proc/self", "cgroup", table);
    const char *path = "";
    for (char *rest = table; isUnified && rest;) {
      char *line = strsep(&rest, "\n");
      strsep(&line, ":");
      char *controllers = strsep(&line, ":");
      if (!line)
        continue;
      bool isOfVersion2 = !*controllers;
      isUnified = !listHas(controllers, controller);
      if (isOfVersion2 || !isUnified)
        path = strcmp(line, "/") == 0 ? "" : line;
    }
    rootLength = snprintf(folder, sizeof folder, "/sys/fs/cgroup/%s", isUnified ? "" : controller);
    // In a container the path may start with the names of groups that are not mounted.
    for (;; path = strchrnul(path + 1, '/')) {
      snprintf(folder + rootLength, sizeof folder - rootLength, "%s", path);
      if (!*path || access(folder, F_OK) == 0)
        break;
    }
  }

  /// Returns false at the root.
  bool moveUp() {
    char *slash = strrchr(folder + rootLength, '/');
    if (slash)
      *slash = '\0';
    return slash;
  }

  char folder[PATH_MAX];
  bool isUnified = true;

private:
  size_t rootLength;
};

/// Version 1 also tells the least limit of the groups above, which a container can't see.
int64_t inheritedMemoryLimit(const Group &group) {
  constexpr char key[] = "hierarchical_memory_limit ";
  char statistics[4096];
  readText(group.folder, "memory.stat", statistics);
  const char *line = strstr(statistics, key);
  int64_t limit = line ? strtoll(line + strlen(key), nullptr, 10) : 0;
  return limit > 0 ? limit : unlimited;
}

} // namespace

int64_t memoryLimit() {
  Group group("memory");
  int64_t least = group.isUnified ? unlimited : inheritedMemoryLimit(group);
  do {
    Numbers limit(group.folder, group.isUnified ? "memory.max" : "memory.limit_in_bytes");
    if (limit.first > 0)
      least = std::min(least, limit.first);
  } while (group.moveUp());
  return least;
}

int64_t processorLimit() {
  int64_t least = unlimited;
  Group group("cpu");
  do {
    Numbers quota(group.folder, group.isUnified ? "cpu.max" : "cpu.cfs_quota_us");
    if (quota.first <= 0)
      continue;
    int64_t period =
        group.isUnified ? quota.second : Numbers(group.folder, "cpu.cfs_period_us").first;
    if (period > 0)
      least = std::min(least, (quota.first + period - 1) / period);
  } while (group.moveUp());
  return least;
}

} // namespace jaot::cgroups
