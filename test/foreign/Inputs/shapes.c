// Functions in each class of the calling convention. Most pass what they got on to an upcall.

#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>

void narrow(char *out, bool z, signed char b, unsigned short c, short s, float f,
            void next(bool, signed char, unsigned short, short, float)) {
  sprintf(out, "%s %d %d %d %.1f", z ? "true" : "false", b, c, s, f);
  next(z, b, c, s, f);
}

#define MANY double a, long i, double b, long j, double c, long k, double d, long l, double e, long m, \
             double f, long n, double g, long o, double h, double p, float q
void spilled(char *out, void next(MANY), MANY) {
  sprintf(out, "%.1f %.1f %.1f %.1f %.1f %.1f %.1f %.1f %.1f %.1f %ld %ld %ld %ld %ld %ld %ld",
          a, b, c, d, e, f, g, h, p, q, i, j, k, l, m, n, o);
  next(a, i, b, j, c, k, d, l, e, m, f, n, g, o, h, p, q);
}

/// Adds one to every byte, after a trip through Java.
#define ECHO(name, ...) \
  typedef __VA_ARGS__ name##_t; \
  name##_t name(name##_t value, name##_t next(name##_t)) { \
    value = next(value); \
    for (unsigned i = 0; i < sizeof value; i++) ((char *)&value)[i]++; \
    return value; \
  }
ECHO(bytes, struct { char a[3]; })
ECHO(floats, struct { float a[3]; })
ECHO(mixed, struct { int a; float b; double c; })
ECHO(reversed, struct { double a; long b; })
ECHO(either, union { double a[2]; int b; })
ECHO(large, struct { double a[2]; long b; })

/// The first structure takes the last integer register, and the second finds none.
double crowded(double x, long a, long b, long c, long d, long e, mixed_t first, mixed_t second, double y) {
  return x + a + b + c + d + e + first.a + first.b + first.c + second.a + second.b + second.c + y;
}

void call(void next(void)) { next(); }

static void *start(void *next) { ((void (*)(void))next)(); return 0; }

void callOnThread(void *next) {
  pthread_t thread;
  pthread_create(&thread, 0, start, next);
  pthread_join(thread, 0);
}
