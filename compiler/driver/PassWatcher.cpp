#include "driver/PassWatcher.h"

#include "ir/Printer.h"
#include "ir/Verifier.h"

namespace jaot {

opt::PassWatcher watchPasses(const Options &options, const Heap &heap, llvm::raw_ostream &out) {
  return [&](opt::Pass pass, const ir::Function &function) {
    // Printing comes first, so that it can show a function that the verifier rejects.
    if (options.printedPass == pass && function.method.fullName().starts_with(options.only)) {
      out << "after " << nameOf(pass) << '\n';
      print(function, heap, out);
      out.flush();
    }
    if (options.verifiesPasses)
      ir::verify(function, nameOf(pass));
  };
}

} // namespace jaot
