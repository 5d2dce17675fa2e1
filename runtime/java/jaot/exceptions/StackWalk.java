package jaot.exceptions;

import java.lang.StackWalker.Option;
import java.lang.StackWalker.StackFrame;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.Spliterator;
import java.util.function.Consumer;
import jdk.internal.reflect.ConstructorAccessor;
import jdk.internal.reflect.MethodAccessor;

/**
 * One use of a StackWalker. It takes all frames at the start, since those of a virtual thread may move
 * while the program consumes them.
 */
public final class StackWalk implements Spliterator<StackFrame>, AutoCloseable {
    private final int[] frames = StackTraces.ofCurrentThread();
    private final Thread thread = Thread.currentThread();
    private final boolean retainsClasses;
    private final boolean dropsMethods;
    private final boolean showsReflection;

    /** Frame 0 is the method of StackWalker. */
    private int next = 1;
    private boolean isClosed;

    public StackWalk(StackWalkerPatch walker) {
        retainsClasses = walker.hasOption(Option.RETAIN_CLASS_REFERENCE);
        dropsMethods = walker.hasOption(Option.DROP_METHOD_INFO);
        showsReflection =
                walker.hasOption(Option.SHOW_REFLECT_FRAMES) || walker.hasOption(Option.SHOW_HIDDEN_FRAMES);
    }

    /** The class that called the caller of StackWalker.getCallerClass. */
    public static Class<?> findCallerClass() {
        int found = 0;
        for (int depth = 1;; depth++) {
            int frame = StackTraces.frameAt(depth);
            if (frame == 0) {
                throw new IllegalCallerException("no caller frame");
            }
            Class<?> type = StackTraces.declaringClass(frame);
            if (!isReflective(type) && !type.getPackageName().equals("java.lang.invoke") && ++found == 2) {
                return type;
            }
        }
    }

    private static boolean isReflective(Class<?> type) {
        return type == Method.class || type == Constructor.class
                || MethodAccessor.class.isAssignableFrom(type)
                || ConstructorAccessor.class.isAssignableFrom(type);
    }

    @Override
    public boolean tryAdvance(Consumer<? super StackFrame> action) {
        if (thread != Thread.currentThread()) {
            throw new IllegalStateException("Invalid thread walking this stack stream: "
                                            + Thread.currentThread().getName() + " " + thread.getName());
        }
        if (isClosed) {
            throw new IllegalStateException("This stack stream is not valid for walking.");
        }
        while (next < frames.length) {
            int frame = frames[next++];
            if (showsReflection || !isReflective(StackTraces.declaringClass(frame))) {
                action.accept(new WalkedFrame(frame, retainsClasses, dropsMethods));
                return true;
            }
        }
        return false;
    }

    @Override
    public Spliterator<StackFrame> trySplit() {
        return null;
    }

    @Override
    public long estimateSize() {
        return frames.length - next;
    }

    @Override
    public int characteristics() {
        return ORDERED | IMMUTABLE;
    }

    @Override
    public void close() {
        isClosed = true;
    }
}
