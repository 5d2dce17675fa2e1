// The terminal on standard input.

#include <termios.h>
#include <unistd.h>

/// Returns 1 if echo was on before, 0 if it was off, or -1 with errno set.
extern "C" int jaot_set_echo(int on) {
  termios settings;
  if (tcgetattr(STDIN_FILENO, &settings) != 0)
    return -1;
  int wasOn = (settings.c_lflag & ECHO) != 0;
  settings.c_lflag = on ? settings.c_lflag | ECHO : settings.c_lflag & ~tcflag_t(ECHO);
  return tcsetattr(STDIN_FILENO, TCSANOW, &settings) == 0 ? wasOn : -1;
}
