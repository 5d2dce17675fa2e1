#include "system/OwnAccount.h"

#include <pthread.h>
#include <unistd.h>

const passwd *jaot_own_account() {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  static const passwd *account;
  pthread_once(&once, [] { account = getpwuid(getuid()); });
  return account;
}
