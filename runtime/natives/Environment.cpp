// Facts about the running machine that C keeps in structures and macros.

#include <clocale>
#include <ctime>
#include <langinfo.h>
#include <sys/utsname.h>
#include <unistd.h>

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
  setlocale(LC_ALL, "");
  return nl_langinfo(CODESET);
}

const char *jaot_format_locale() { return setlocale(LC_CTYPE, nullptr); }

const char *jaot_display_locale() { return setlocale(LC_MESSAGES, nullptr); }

char **jaot_environment() { return environ; }

/// Seconds east of Greenwich, now.
long jaot_utc_offset() {
  time_t now = time(nullptr);
  tm local;
  return localtime_r(&now, &local) ? local.tm_gmtoff : 0;
}
}
