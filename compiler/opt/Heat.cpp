#include "opt/Heat.h"

#include "ir/Frequencies.h"
#include "ir/Graph.h"
#include <cmath>
#include <deque>

namespace jaot::opt {

namespace {

using ir::Block;
using ir::Instruction;
using ir::Op;

/// A smaller rise is not worth another visit, and a cycle could make very many.
constexpr float leastRise = 1.5F;

bool isApplication(const Method &method) { return method.owner->origin == Origin::Application; }

class HeatFinder {
public:
  explicit HeatFinder(WholeProgram &world) : world(world) {}

  void run(ArrayRef<Method *> called) {
    for (Method *method : called)
      if (std::optional<float> counted = world.profile.heatOf(*method)) {
        functionOf(*method).isCounted = true;
        if (*counted > 0)
          raise(*method, std::max(*counted, heat::faint));
      }
    for (Method *method : world.flow.calledFromOutside())
      if (!functionOf(*method).isCounted)
        flowInto(*method, method->name == "<clinit>" ? heat::rare : heat::ordinary);
    for (Method *method : world.flow.calledByInterpreter())
      if (!functionOf(*method).isCounted)
        flowInto(*method, method->name == "<clinit>" ? heat::rare : heat::faint);
    for (Method *method : called)
      if (method->runsOften && !functionOf(*method).isCounted)
        raise(*method, heat::busy);
    for (; !queue.empty(); queue.pop_front())
      visit(functionOf(*queue.front()));
  }

private:
  ir::Function &functionOf(const Method &method) { return world.reachability.function(method); }

  void raise(Method &method, float value) {
    float &current = functionOf(method).heat;
    if (value > current * leastRise) {
      current = value;
      queue.push_back(&method);
    }
  }

  void flowInto(Method &method, float value) {
    if (method.runsRarely || !world.reachability.isReachable(method))
      return;
    float least = isApplication(method) ? heat::ordinary : heat::faint;
    raise(method, value <= heat::rare ? value : std::clamp(value, least, heat::highestEstimate));
  }

  void visit(ir::Function &function) {
    std::vector<float> frequencies = findFrequencies(function);
    std::vector<bool> cold = findColdBlocks(function);
    bool isOwn = isApplication(function.method);
    // A program may do all its work and then throw, or do it in an initialiser.
    bool alwaysThrows = cold[function.blocks.front()->id];
    std::optional<Stamps> stamps;
    for (Block *block : function.blocks) {
      float frequency = frequencies[block->id];
      // A loop in the JDK does not multiply the heat. Its methods call each other in so many cycles
      // that all of them would soon be hot.
      float gain = isOwn || function.isCounted ? frequency : std::min(frequency, 1.0F);
      float value = std::max(function.heat * gain, heat::faint);
      if (function.heat <= heat::rare)
        value = isOwn && frequency > 1 ? heat::ordinary : function.heat;
      else if (cold[block->id] && !isOwn)
        continue;
      else if (cold[block->id] && !alwaysThrows &&
               (leadsToThrow(*block) || (frequency == 0 && !function.isCounted)))
        value = heat::rare;
      for (Instruction *call : block->instructions) {
        if (call->op == Op::Call)
          flowAlongCall(function, *call->method,
                        isOwn && call->method == &function.method && value > heat::rare
                            ? heat::highestEstimate
                            : value);
        if (call->op != Op::CallVirtual)
          continue;
        if (!stamps)
          stamps.emplace(function, world.flow);
        flowAlongVirtualCall(function, *call, (*stamps)[call->operand(0)], value);
      }
    }
  }

  static bool leadsToThrow(const Block &block) {
    // The path may be a cycle. A few blocks are enough to build a message and throw.
    constexpr unsigned maxSteps = 8;
    const Block *last = &block;
    for (unsigned step = 0; step < maxSteps && !last->successors.empty(); ++step)
      last = last->successors.back();
    return last->successors.empty() && last->terminator()->op != Op::Return;
  }

  /// A callee keeps the heat that the profile counted, unless the caller is not in the profile, and
  /// so added nothing to that count.
  void flowAlongCall(const ir::Function &caller, Method &callee, float value) {
    if (!caller.isCounted || !world.reachability.isReachable(callee) ||
        !functionOf(callee).isCounted)
      flowInto(callee, value);
  }

  void flowAlongVirtualCall(const ir::Function &caller, const Instruction &call,
                            const Stamp &receiver, float value) {
    if (!receiver.isListed() && !caller.isCounted) {
      float &before = dispatched[{&TypeFlow::boundOf(call, receiver), call.method}];
      if (value <= before * leastRise)
        return;
      before = value;
    }
    ArrayRef<TypeFlow::Target> targets = world.flow.targetsOf(call, receiver);
    // A few targets take most of the calls, but which is unknown. The square root lies between
    // giving each all of the heat and an even share.
    if (value > heat::rare)
      value = std::max(value / std::sqrt(static_cast<float>(targets.size())), heat::faint);
    for (const TypeFlow::Target &target : targets)
      flowAlongCall(caller, *target.method, value);
  }

  WholeProgram &world;
  std::deque<Method *> queue;
  llvm::DenseMap<std::pair<Class *, Method *>, float> dispatched;
};

} // namespace

void findHeat(ArrayRef<Method *> called, WholeProgram &world) { HeatFinder(world).run(called); }

} // namespace jaot::opt
