package java.lang;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.exceptions.StackWalk;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

@Patch(StackWalker.class)
public final class StackWalkerPatch {
    private static final String REASON = "its frames hold HotSpot's method pointers";

    @Alias public native boolean hasOption(StackWalker.Option option);

    @Replace(REASON)
    <T> T walk(Function<? super Stream<StackWalker.StackFrame>, ? extends T> function) {
        Objects.requireNonNull(function);
        try (StackWalk frames = new StackWalk(this)) {
            return function.apply(StreamSupport.stream(frames, false));
        }
    }

    @Replace(REASON)
    void forEach(Consumer<? super StackWalker.StackFrame> action) {
        Objects.requireNonNull(action);
        new StackWalk(this).forEachRemaining(action);
    }

    @Replace(REASON)
    Class<?> getCallerClass() {
        if (!hasOption(StackWalker.Option.RETAIN_CLASS_REFERENCE)) {
            throw new UnsupportedOperationException(
                    "This stack walker does not have RETAIN_CLASS_REFERENCE access");
        }
        return StackWalk.findCallerClass();
    }
}
