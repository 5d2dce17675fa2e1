// What the parts of jaot's knowledge of the JDK work on.

#ifndef JAOT_JDK_WORLD_H
#define JAOT_JDK_WORLD_H

#include "reach/Reachability.h"

namespace jaot::jdk {

struct World {
  Program &program;
  Heap &heap;
  Interpreter &interpreter;
  Reachability &reachability;
};

} // namespace jaot::jdk

#endif
