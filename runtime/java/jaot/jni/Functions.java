package jaot.jni;

import jaot.abi.Layout;
import jaot.annotation.CFunction;
import jaot.annotation.NoStackCheck;
import jaot.foreign.EntryPoints;
import jaot.foreign.ForeignThreads;
import jaot.link.Definitions;
import jaot.posix.Libc;
import jaot.posix.Memory;
import jaot.reflect.NativeMember;
import jaot.threads.Threads;
import java.lang.reflect.Array;
import java.lang.reflect.Member;
import java.nio.Buffer;
import java.util.Arrays;
import jdk.internal.access.SharedSecrets;
import jdk.internal.misc.Unsafe;

/**
 * The function table of JNI. runtime/native/jni/Functions.cpp passes each call here with its index, which the
 * JNI specification fixes. The upper bits of an argument that is narrower than a word are undefined.
 */
public final class Functions {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();
    private static final long[] DISPATCH = EntryPoints.of(Functions.class, "dispatch");

    private static final int LATEST_VERSION = 0x180000;
    private static final int MAX_LOCAL_CAPACITY = 65536;
    private static final int OK = 0;
    private static final int FAILED = -1;

    // What the functions of a JavaVM need.
    private static final int ATTACH = -1;
    private static final int PREPARE_TO_DETACH = -2;
    private static final int SUPPORTS_VERSION = -3;

    private static final int THROW = 13;
    private static final int THROW_NEW = 14;
    private static final int PUSH_LOCAL_FRAME = 19;
    private static final int NEW_OBJECT = 28;
    private static final int REGISTER_NATIVES = 215;
    private static final int MONITOR_ENTER = 217;
    private static final int MONITOR_EXIT = 218;

    // The first of each family. A family of calls has three forms for each of ten types of result, from
    // Object to void.
    private static final int CALL = 34;
    private static final int CALL_NONVIRTUAL = 64;
    private static final int CALL_STATIC = 114;
    private static final int NEW_PRIMITIVE_ARRAY = 175;
    private static final int CALL_FORMS = 3;
    private static final int CALL_FAMILY_SIZE = 30;

    private static boolean isStarted;

    private Functions() {}

    public static synchronized void start() {
        if (!isStarted) {
            ForeignThreads.accept();
            fillTables(DISPATCH[0]);
            isStarted = true;
        }
    }

    public static boolean supportsVersion(int version) {
        return switch (version) {
            case 0x10001, 0x10002, 0x10004, 0x10006, 0x10008, 0x90000, 0xA0000, 0x130000, 0x140000, 0x150000,
                    LATEST_VERSION ->
                true;
            default -> false;
        };
    }

    @NoStackCheck
    private static long dispatch(long function, long a, long b, long c, long d) {
        int index = (int)function;
        try {
            return index == ATTACH ? attach(a, b != 0) : perform(Env.current(), index, a, b, c, d);
        } catch (Throwable thrown) {
            Env env = Env.existing();
            if (env != null) {
                env.pending = thrown;
            }
            return switch (index) {
                case THROW, THROW_NEW, PUSH_LOCAL_FRAME, REGISTER_NATIVES, MONITOR_ENTER, MONITOR_EXIT ->
                    FAILED;
                default -> 0;
            };
        }
    }

    /** `options` points to a JavaVMAttachArgs, or is NULL. */
    private static long attach(long options, boolean isDaemon) {
        boolean hasOptions = options != 0 && supportsVersion(Memory.getInt(options));
        long group = hasOptions ? Memory.pointerAt(options, 2) : 0;
        Threads.attachCurrent(group == 0 ? null : (ThreadGroup)GlobalReferences.get(group),
                hasOptions ? Strings.fromUtf(Memory.pointerAt(options, 1)) : null, isDaemon);
        return 1;
    }

    private static long perform(Env env, int index, long a, long b, long c, long d) throws Throwable {
        // clang-format off
        switch (index) {
            case PREPARE_TO_DETACH -> env.abandon();
            case 16 /* ExceptionDescribe */ -> describePending(env);
            case 17 /* ExceptionClear */ -> env.pending = null;
            case 18 /* FatalError */ -> abort(Strings.fromUtf(a));
            case 22 /* DeleteGlobalRef */ -> GlobalReferences.delete(a, Env.GLOBAL);
            case 23 /* DeleteLocalRef */ -> env.delete(a);
            case 227 /* DeleteWeakGlobalRef */ -> GlobalReferences.delete(a, Env.WEAK);
            case THROW -> env.pending = (Throwable)env.get(a);
            case THROW_NEW -> env.pending = newThrowable(env.getClass(a), Strings.fromUtf(b));
            case MONITOR_ENTER -> env.enterMonitor(env.get(a));
            case MONITOR_EXIT -> env.exitMonitor(env.get(a));
            case REGISTER_NATIVES -> Binding.register(env.getClass(a), b, (int)c);
            case 216 /* UnregisterNatives */ -> Binding.unregister(env.getClass(a));

            case 104, 105, 106, 107, 108, 109, 110, 111, 112 /* Set<Type>Field */,
                 154, 155, 156, 157, 158, 159, 160, 161, 162 /* SetStatic<Type>Field */ ->
                Values.setField(env, a, NativeMember.at(b), c);

            case 166, 170, 225 /* ReleaseString{Chars,UTFChars,Critical} */ -> Libc.free(b);
            case 220 /* GetStringRegion */ -> Strings.getRegion((String)env.get(a), (int)b, (int)c, d);
            case 221 /* GetStringUTFRegion */ -> Strings.getUtfRegion((String)env.get(a), (int)b, (int)c, d);

            case 174 /* SetObjectArrayElement */ -> ((Object[])env.get(a))[(int)b] = env.get(c);
            case 191, 192, 193, 194, 195, 196, 197, 198 /* Release<Type>ArrayElements */ ->
                PrimitiveArrays.releaseElements(env.get(a), b, (int)c);
            case 199, 200, 201, 202, 203, 204, 205, 206 /* Get<Type>ArrayRegion */ ->
                PrimitiveArrays.getRegion(env.get(a), (int)b, (int)c, d);
            case 207, 208, 209, 210, 211, 212, 213, 214 /* Set<Type>ArrayRegion */ ->
                PrimitiveArrays.setRegion(env.get(a), (int)b, (int)c, d);
            case 223 /* ReleasePrimitiveArrayCritical */ -> {}
            default -> { return evaluate(env, index, a, b, c, d); }
        }
        // clang-format on
        return OK;
    }

    /** The functions whose result is more than a sign of success. */
    private static long evaluate(Env env, int index, long a, long b, long c, long d) throws Throwable {
        // clang-format off
        return switch (index) {
            case SUPPORTS_VERSION -> bit(supportsVersion((int)a));
            case 4 /* GetVersion */ -> LATEST_VERSION;
            case 15 /* ExceptionOccurred */ -> env.add(env.pending);
            case 228 /* ExceptionCheck */ -> bit(env.pending != null);

            case 5 /* DefineClass */ -> env.add(defineClass(a, (ClassLoader)env.get(b), c, (int)d));
            case 6 /* FindClass */ -> env.add(findClass(Strings.fromUtf(a)));
            case 10 /* GetSuperclass */ -> env.add(env.getClass(a).getSuperclass());
            case 11 /* IsAssignableFrom */ -> bit(env.getClass(b).isAssignableFrom(env.getClass(a)));
            case 233 /* GetModule */ -> env.add(env.getClass(a).getModule());

            case PUSH_LOCAL_FRAME -> pushFrame(env, (int)a);
            case 20 /* PopLocalFrame */ -> env.popFrame(a);
            case 21 /* NewGlobalRef */ -> GlobalReferences.add(env.get(a), Env.GLOBAL);
            case 24 /* IsSameObject */ -> bit(env.get(a) == env.get(b));
            case 25 /* NewLocalRef */ -> env.add(env.get(a));
            case 26 /* EnsureLocalCapacity */ -> checkCapacity((int)a);
            case 226 /* NewWeakGlobalRef */ -> GlobalReferences.add(env.get(a), Env.WEAK);
            case 232 /* GetObjectRefType */ -> a & Env.TYPE_MASK;

            case 27 /* AllocObject */ -> env.add(UNSAFE.allocateInstance(env.getClass(a)));
            case NEW_OBJECT, 29, 30 -> env.add(NativeMember.at(b).construct(env.getClass(a),
                Values.arguments(env, NativeMember.at(b), c, index == 30)));
            case 31 /* GetObjectClass */ -> env.add(env.get(a).getClass());
            case 32 /* IsInstanceOf */ -> bit(env.get(a) == null || env.getClass(b).isInstance(env.get(a)));
            case 234 /* IsVirtualThread */ -> bit(env.get(a) instanceof Thread thread && thread.isVirtual());

            case 7, 8 /* FromReflected{Method,Field} */ -> NativeMember.of((Member)env.get(a)).id();
            case 9, 12 /* ToReflected{Method,Field} */ -> env.add(NativeMember.at(b).reflect());
            case 33, 113 /* Get{,Static}MethodID */ ->
                NativeMember.findMethod(env.getClass(a), Strings.fromUtf(b), Strings.fromUtf(c), index == 113).id();
            case 94, 144 /* Get{,Static}FieldID */ ->
                NativeMember.findField(env.getClass(a), Strings.fromUtf(b), Strings.fromUtf(c), index == 144).id();
            case 95, 96, 97, 98, 99, 100, 101, 102, 103 /* Get<Type>Field */,
                 145, 146, 147, 148, 149, 150, 151, 152, 153 /* GetStatic<Type>Field */ ->
                Values.getField(env, a, NativeMember.at(b));

            case 163 /* NewString */ -> env.add(Strings.fromChars(a, (int)b));
            case 164 /* GetStringLength */ -> ((String)env.get(a)).length();
            case 165, 224 /* GetString{Chars,Critical} */ -> noteCopy(Strings.copyChars((String)env.get(a)), b, true);
            case 167 /* NewStringUTF */ -> env.add(Strings.fromUtf(a));
            case 168 /* GetStringUTFLength */ -> Math.min(Strings.utfLength((String)env.get(a)), Integer.MAX_VALUE - 1);
            case 169 /* GetStringUTFChars */ -> noteCopy(Strings.copyUtf((String)env.get(a)), b, true);
            case 235 /* GetStringUTFLengthAsLong */ -> Strings.utfLength((String)env.get(a));

            case 171 /* GetArrayLength */ -> Array.getLength(env.get(a));
            case 172 /* NewObjectArray */ -> env.add(newObjectArray((int)a, env.getClass(b), env.get(c)));
            case 173 /* GetObjectArrayElement */ -> env.add(((Object[])env.get(a))[(int)b]);
            case NEW_PRIMITIVE_ARRAY, 176, 177, 178, 179, 180, 181, 182 ->
                env.add(PrimitiveArrays.create(index - NEW_PRIMITIVE_ARRAY, (int)a));
            case 183, 184, 185, 186, 187, 188, 189, 190 /* Get<Type>ArrayElements */ ->
                noteCopy(PrimitiveArrays.copyElements(env.get(a)), b, true);
            case 222 /* GetPrimitiveArrayCritical */ -> noteCopy(PrimitiveArrays.elementsInPlace(env.get(a)), b, false);

            case 229 /* NewDirectByteBuffer */ -> env.add(newDirectBuffer(a, b));
            case 230 /* GetDirectBufferAddress */ -> env.get(a) instanceof Buffer buffer && buffer.isDirect()
                ? SharedSecrets.getJavaNioAccess().getBufferAddress(buffer) : 0;
            case 231 /* GetDirectBufferCapacity */ ->
                env.get(a) instanceof Buffer buffer && buffer.isDirect() ? buffer.capacity() : -1;

            default -> index >= CALL_STATIC ? call(env, index - CALL_STATIC, null, false, b, c)
                : index >= CALL_NONVIRTUAL ? call(env, index - CALL_NONVIRTUAL, env.get(a), true, c, d)
                : call(env, index - CALL, env.get(a), false, b, c);
        };
        // clang-format on
    }

    /** `variant` is the place of the function in its family. */
    private static long call(
            Env env, int variant, Object receiver, boolean isExact, long id, long arguments) {
        NativeMember method = NativeMember.at(id);
        boolean isArray = variant % CALL_FORMS == CALL_FORMS - 1;
        Object result = method.call(receiver, isExact, Values.arguments(env, method, arguments, isArray));
        if (variant < CALL_FORMS) {
            return env.add(result);
        }
        return variant < CALL_FAMILY_SIZE - CALL_FORMS ? Values.unbox(result) : 0;
    }

    private static long bit(boolean truth) {
        return truth ? 1 : 0;
    }

    private static long noteCopy(long elements, long flag, boolean isCopy) {
        if (flag != 0) {
            UNSAFE.putByte(flag, (byte)bit(isCopy));
        }
        return elements;
    }

    private static int checkCapacity(int capacity) {
        return capacity >= 0 && capacity <= MAX_LOCAL_CAPACITY ? OK : FAILED;
    }

    private static int pushFrame(Env env, int capacity) {
        int status = checkCapacity(capacity);
        if (status == OK) {
            env.pushFrame();
        }
        return status;
    }

    /** Every native method of a program is in a class of the application's loader. */
    private static Class<?> findClass(String name) {
        if (name == null || name.indexOf('.') >= 0) {
            throw new NoClassDefFoundError(name == null ? "No class name given" : name);
        }
        // HotSpot accepts a descriptor too.
        String bare =
                name.startsWith("L") && name.endsWith(";") ? name.substring(1, name.length() - 1) : name;
        Class<?> caller = ThreadPatch.current().nativeCaller;
        try {
            return Class.forName(bare.replace('/', '.'), true,
                    caller != null ? caller.getClassLoader() : ClassLoader.getSystemClassLoader());
        } catch (ClassNotFoundException absent) {
            throw(NoClassDefFoundError) new NoClassDefFoundError(name).initCause(absent);
        }
    }

    private static Throwable newThrowable(Class<?> type, String message) throws ReflectiveOperationException {
        String descriptor = message == null ? "()V" : "(Ljava/lang/String;)V";
        return (Throwable)NativeMember.findMethod(type, "<init>", descriptor, false)
                .construct(type, new Object[] {message});
    }

    private static Object[] newObjectArray(int length, Class<?> component, Object element) {
        Object[] array = (Object[])Array.newInstance(component, length);
        if (element != null) {
            Arrays.fill(array, element);
        }
        return array;
    }

    private static Buffer newDirectBuffer(long address, long capacity) {
        if (capacity < 0 || capacity > Integer.MAX_VALUE) {
            throw new IllegalArgumentException("JNI NewDirectByteBuffer passed capacity "
                                               + (capacity < 0 ? "< 0: (" : "> Integer.MAX_VALUE: (")
                                               + capacity + ")");
        }
        return SharedSecrets.getJavaNioAccess().newDirectByteBuffer(address, (int)capacity, null, null);
    }

    private static void describePending(Env env) {
        Throwable thrown = env.pending;
        env.pending = null;
        if (thrown != null) {
            System.err.print("Exception in thread \"" + Thread.currentThread().getName() + "\" ");
            thrown.printStackTrace();
        }
    }

    private static void abort(String message) {
        try {
            System.out.println("FATAL ERROR in native method: " + message);
            for (StackTraceElement frame : new Throwable().getStackTrace()) {
                System.out.println("\tat " + frame);
            }
        } finally {
            abortProcess();
        }
    }

    @CFunction("jaot_jni_start") private static native void fillTables(long dispatchCode);

    @CFunction("abort") private static native void abortProcess();

    private static Class<?> defineClass(long name, ClassLoader loader, long bytes, int length) {
        byte[] copy = new byte[length];
        Unsafe.getUnsafe().copyMemory(null, bytes, copy, Layout.ARRAY_ELEMENTS, length);
        return Definitions.define(loader, name == 0 ? null : Strings.fromUtf(name), copy, 0, length, null);
    }
}
