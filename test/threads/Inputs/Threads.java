import java.util.List;
import java.util.stream.Stream;

class Threads {
    static void hook(Runnable action) { Runtime.getRuntime().addShutdownHook(new Thread(action)); }

    static void await(Thread thread, Thread.State state) {
        while (thread.getState() != state) Thread.yield();
    }

    static Thread start(Runnable task, Thread.State state) {
        Thread thread = Thread.ofPlatform().start(task);
        await(thread, state);
        return thread;
    }

    /** The names of the class's methods in a trace. */
    static List<String> own(Class<?> type, StackTraceElement[] frames) {
        return Stream.of(frames).filter(frame -> frame.getClassName().equals(type.getName()))
                .map(StackTraceElement::getMethodName).toList();
    }
}
