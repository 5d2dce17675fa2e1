#ifndef JAOT_LAUNCHER_PROCESSORCHECK_H
#define JAOT_LAUNCHER_PROCESSORCHECK_H

namespace jaot {

/// Ends the process with a message if compiled code has instructions that this processor lacks.
void checkProcessor();

} // namespace jaot

#endif
