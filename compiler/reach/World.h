// What every rule works on: the program, its objects, and the analysis with its events.

#ifndef JAOT_REACH_WORLD_H
#define JAOT_REACH_WORLD_H

#include "reach/Events.h"
#include "reach/Reachability.h"

namespace jaot {

struct World {
  bool isOpen() const { return reachability.openness.isOpen; }

  Program &program;
  Heap &heap;
  Interpreter &interpreter;
  Reachability &reachability;
  Events &events;
};

} // namespace jaot

#endif
