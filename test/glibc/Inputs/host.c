// Has no threads library of its own, so that comes in late, and after libc.

#include <dlfcn.h>
#include <stdio.h>

int main(void) {
  void *library = dlopen("./libchurn.so", RTLD_NOW);
  if (!library)
    return puts(dlerror());
  int (*churn)(int) = dlsym(library, "Churn_churn");
  printf("churned %d\n", churn(100000));
}
