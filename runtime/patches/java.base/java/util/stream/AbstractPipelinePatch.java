package java.util.stream;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.gates.ClosedGateError;
import jaot.gates.ParallelStreams;
import java.util.Spliterator;
import java.util.function.IntFunction;

@Patch(AbstractPipeline.class)
final class AbstractPipelinePatch {
    private static final String SELF = "java/util/stream/AbstractPipeline.";
    private static final String UNUSED = "Most programs have no parallel stream.";

    @Redirect(call = "java/util/stream/TerminalOp.evaluateParallel", why = UNUSED)
    static <T> Object finishInParallel(
            TerminalOp<T, ?> operation, PipelineHelper<T> helper, Spliterator<?> source) {
        if (!ParallelStreams.exist) {
            throw new ClosedGateError();
        }
        return operation.evaluateParallel(helper, source);
    }

    @Redirect(call = SELF + "opEvaluateParallel", why = UNUSED)
    static <T> Node<T> applyInParallel(AbstractPipeline<?, T, ?> stage, PipelineHelper<T> helper,
            Spliterator<?> source, IntFunction<T[]> newArray) {
        if (!ParallelStreams.exist) {
            throw new ClosedGateError();
        }
        return stage.opEvaluateParallel(helper, source, newArray);
    }

    @Redirect(call = SELF + "opEvaluateParallelLazy", why = UNUSED)
    static <T> Spliterator<T> applyLazilyInParallel(
            AbstractPipeline<?, T, ?> stage, PipelineHelper<T> helper, Spliterator<?> source) {
        if (!ParallelStreams.exist) {
            throw new ClosedGateError();
        }
        return stage.opEvaluateParallelLazy(helper, source);
    }

    @Redirect(call = SELF + "evaluateToNode", why = UNUSED)
    static <T> Node<T> collectInParallel(AbstractPipeline<?, T, ?> stage, PipelineHelper<T> helper,
            Spliterator<?> source, boolean flattens, IntFunction<T[]> newArray) {
        if (!ParallelStreams.exist) {
            throw new ClosedGateError();
        }
        return stage.evaluateToNode(helper, source, flattens, newArray);
    }
}
