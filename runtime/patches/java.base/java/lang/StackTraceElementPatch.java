package java.lang;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.boot.ModulePath;
import jaot.exceptions.StackTraces;

@Patch(StackTraceElement.class)
public final class StackTraceElementPatch {
    @Alias private Class<?> declaringClassObject;
    @Alias private String classLoaderName;
    @Alias private String moduleName;
    @Alias private String moduleVersion;
    @Alias private String declaringClass;
    @Alias private String methodName;
    @Alias private String fileName;
    @Alias private int lineNumber;

    @Alias private static native StackTraceElement[] of(Object backtrace, int depth);

    public static StackTraceElement[] describe(int[] frames) {
        return of(frames, frames.length);
    }

    @Replace
    static void initStackTraceElements(StackTraceElement[] elements, Object backtrace, int depth) {
        int[] frames = StackTraces.framesOf(backtrace);
        for (int i = 0; i < depth; i++) {
            ((StackTraceElementPatch)(Object)elements[i]).describe(frames[i]);
        }
    }

    private void describe(int frame) {
        Class<?> type = StackTraces.declaringClass(frame);
        declaringClassObject = type;
        declaringClass = type.getName();
        methodName = StackTraces.methodName(frame);
        fileName = StackTraces.fileName(frame);
        lineNumber = StackTraces.lineNumber(frame);

        ClassLoader loader = type.getClassLoader0();
        classLoaderName = loader == null ? null : loader.name();
        moduleName = type.getModule().getName();
        moduleVersion = ((ModulePatch)(Object)type.getModule()).version;
    }

    /** java.base has the hash of all the JDK's modules that cannot be upgraded. */
    @Replace("reaches the module resolver, to learn which modules print with their version")
    private static boolean isHashedInJavaBase(Module module) {
        String name = module.getName();
        return name != null && !ModulePath.contains(module) && !((ModulePatch)(Object)module).isDefinedLate
                && !name.equals("java.compiler") && !name.equals("jdk.jsobject")
                && !name.startsWith("jdk.graal.");
    }
}
