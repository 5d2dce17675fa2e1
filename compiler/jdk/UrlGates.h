// Decides whether URL.openConnection needs every protocol, which brings HTTP, TLS and jar
// verification. It does once some code makes URLs and some code opens them. The parts of the JDK
// that only do so for resources and local files don't count.

#ifndef JAOT_JDK_URLGATES_H
#define JAOT_JDK_URLGATES_H

#include "reach/World.h"

namespace jaot::jdk {

class UrlGates {
public:
  explicit UrlGates(const World &world);

private:
  void note(bool &fact);

  World world;
  bool makesUrls = false;
  bool opensUrls = false;
};

} // namespace jaot::jdk

#endif
