// Facts about the running machine that C keeps in structures and macros.

#include "abi/Image.h"
#include "foreign/Libraries.h"

#include <clocale>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <initializer_list>
#include <langinfo.h>
#include <strings.h>
#include <sys/utsname.h>
#include <unistd.h>

constexpr char plainUnicode[] = "C.UTF-8";

/// Set if the locale is C.UTF-8 and setlocale was skipped.
static bool hasSkippedLocale;

/// Whether the environment asks for C.UTF-8 alone, so that setlocale can be skipped. Loading the
/// twelve files of that locale takes a third as long as running a small C program, and Java would
/// learn only the encoding from them.
static bool isPlainUnicode() {
  const char *name = getenv("LC_ALL");
  if (!name) {
    for (char **variable = environ; *variable; ++variable)
      if (strncmp(*variable, "LC_", 3) == 0)
        return false;
    name = getenv("LANG");
  }
  return name && strcmp(name, plainUnicode) == 0 && !getenv("LANGUAGE") &&
         access("/usr/lib/locale/C.utf8/LC_CTYPE", R_OK) == 0;
}

/// Whether the variables choose C.UTF-8, in any spelling, for the encoding.
static bool asksForPlainUnicode() {
  for (const char *variable : {"LC_ALL", "LC_CTYPE", "LANG"})
    if (const char *name = getenv(variable); name && *name)
      return strcasecmp(name, plainUnicode) == 0 || strcasecmp(name, "C.utf8") == 0;
  return false;
}

static const char *localeOf(int category) {
  return hasSkippedLocale ? plainUnicode : setlocale(category, nullptr);
}

extern "C" {

/// As the property os.arch spells it.
const char *jaot_architecture() {
#if defined(__x86_64__)
  return "amd64";
#elif defined(__aarch64__)
  return "aarch64";
#else
#error "unsupported processor"
#endif
}

const char *jaot_kernel_release() {
  static utsname system;
  uname(&system);
  return system.release;
}

/// Takes the C locale from the environment, and returns the name of its encoding.
const char *jaot_adopt_locale() {
  hasSkippedLocale = !jaot::foreign::canLoadLibraries() && isPlainUnicode();
  // A static executable may be alone in its container, without the files that come with libc.
  if (!hasSkippedLocale && !setlocale(LC_ALL, ""))
    hasSkippedLocale = (jaot_image.flags & jaot::abi::IsStatic) != 0 && asksForPlainUnicode();
  return hasSkippedLocale ? "UTF-8" : nl_langinfo(CODESET);
}

const char *jaot_format_locale() { return localeOf(LC_CTYPE); }

const char *jaot_display_locale() { return localeOf(LC_MESSAGES); }

char **jaot_environment() { return environ; }

/// Seconds east of Greenwich, now.
long jaot_utc_offset() {
  time_t now = time(nullptr);
  tm local;
  return localtime_r(&now, &local) ? local.tm_gmtoff : 0;
}
}
