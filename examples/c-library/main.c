#include "libdates.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void complain(const char *trace) { printf("%.*s\n", (int)strcspn(trace, "\n"), trace); }

int main(void) {
  jaot_set_exception_handler(complain);
  printf("%lld days\n", (long long)Dates_daysBetween("2024-01-01", "2025-01-01"));
  const char *zones[] = {"Asia/Tokyo", "Moon/Tycho"};
  for (int i = 0; i < 2; i++) {
    char *time = Dates_inZone("2024-06-01T12:00Z", zones[i]);
    if (time)
      puts(time);
    free(time);
  }
}
