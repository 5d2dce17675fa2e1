// StackWalker hides reflection and refuses what its options leave out. Its stream ends with the walk.
// CHECK: reflection: [names, main, main] true

import java.lang.StackWalker.*;
import java.util.ArrayList;
import java.util.List;

public class WalkerOptions {
    static final StackWalker WALKER = StackWalker.getInstance(Option.RETAIN_CLASS_REFERENCE);

    static List<String> names(StackWalker walker) {
        List<String> names = new ArrayList<>();
        walker.forEach(frame -> names.add(frame.getMethodName()));
        return names;
    }

    public static void main(String[] args) throws Exception {
        var names = WalkerOptions.class.getDeclaredMethod("names", StackWalker.class);
        System.out.println("reflection: " + names.invoke(null, WALKER) + " "
                + names.invoke(null, StackWalker.getInstance(Option.SHOW_REFLECT_FRAMES)).toString().contains("invoke"));
        Probe.attempt("no class", () -> StackWalker.getInstance().forEach(StackFrame::getDeclaringClass));
        Probe.attempt("no method", () -> names(StackWalker.getInstance(Option.DROP_METHOD_INFO)));
        Probe.attempt("closed", () -> WALKER.walk(frames -> frames).findFirst());
    }
}
