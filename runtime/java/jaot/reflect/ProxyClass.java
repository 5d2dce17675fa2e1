package jaot.reflect;

import jaot.abi.Intrinsics;
import jaot.annotation.CFunction;
import jaot.classfile.Declaration;
import jaot.classfile.ParsedClass;
import jaot.exceptions.Faults;
import jaot.interpreter.Routine;
import jaot.interpreter.Values;
import jaot.link.LinkedClass;
import jaot.link.Loaders;
import jaot.link.NewClass;
import jaot.objects.Allocation;
import jaot.objects.ClassInitialization;
import jaot.text.ModifiedUtf8;
import java.io.Serializable;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.lang.reflect.ProxyPatch;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import sun.invoke.util.Wrapper;

/**
 * A proxy class, made at run time from compiled stubs, or in an open build from routines.
 * It is its own constructor.
 */
public final class ProxyClass implements Construction {
    /** Implements every interface that a proxy can have. The compiler fills it. */
    private static Class<?> template;

    /** The collector does not scan class records, so this chain keeps the mirrors alive. */
    private static volatile ProxyClass newest;

    private final Class<?> type;
    private final Map<String, ProxyMethod> methods;
    private ProxyClass older;

    private ProxyClass(Class<?> type, Map<String, ProxyMethod> methods) {
        this.type = type;
        this.methods = methods;
    }

    /** Null for any other class. */
    public static ProxyClass of(Class<?> type) {
        return ClassPatch.of(type).proxyClass();
    }

    /** The proxy class of this name that the loader defined, or null. */
    public static Class<?> find(String name, ClassLoader loader) {
        for (ProxyClass each = newest; each != null; each = each.older) {
            if (each.type.getClassLoader() == loader && each.type.getName().equals(name)) {
                return each.type;
            }
        }
        return null;
    }

    public static Class<?> define(String name, Module module, int modifiers, Class<?>[] interfaces) {
        Set<Class<?>> implemented = new LinkedHashSet<>();
        for (Class<?> listed : interfaces) {
            if (!Intrinsics.isOpenWorld() && !listed.isAssignableFrom(template)) {
                throw new LeftOutError("proxies of " + listed.getName(), listed.getName());
            }
            addWithSupertypes(listed, implemented);
        }
        Map<String, ProxyMethod> methods;
        try {
            methods = ProxyMethod.allOf(interfaces);
        } catch (NoSuchMethodException e) {
            throw new InternalError(e);
        }

        if (Intrinsics.isOpenWorld()) {
            return link(new NewClass(name.replace('.', '/'), module, modifiers, Proxy.class, interfaces),
                    methods);
        }
        ClassPatch mirror = new ClassPatch(module.getClassLoader(), null, (char)modifiers, null, false);
        Class<?> type = (Class<?>)(Object)mirror;
        ProxyClass defined = new ProxyClass(type, methods);
        mirror.module = module;
        mirror.initializedFirst = withDefaultMethods(implemented);
        ClassPatch.of(type).describe(modifiers, ParsedClass.JAVA_25, interfaces, new Details(null));
        defined.describe();
        implemented.add(Serializable.class);
        defined.install(name, implemented);
        return type;
    }

    private static Class<?> link(NewClass plan, Map<String, ProxyMethod> methods) {
        String[] keys = methods.keySet().toArray(new String[methods.size()]);
        plan.methods = new Declaration[keys.length];
        for (int i = 0; i < keys.length; i++) {
            String name = methods.get(keys[i]).declared.getName();
            plan.methods[i] =
                    new Declaration(Modifier.PUBLIC | Modifier.FINAL, name, keys[i].substring(name.length()));
        }
        LinkedClass linked = plan.create();
        for (int i = 0; i < keys.length; i++) {
            linked.methods[i].body = routineFor(
                    keys[i], linked.methods[i].kinds(), methods.get(keys[i]).declared.getReturnType());
        }
        new ProxyClass(linked.type, methods).describe();
        Loaders.record(linked.type.getClassLoader(), linked.type.getName(), linked.type);
        return linked.type;
    }

    /** A handler gets null for no arguments. */
    private static Routine routineFor(String key, String kinds, Class<?> resultType) {
        char kind = kinds.charAt(kinds.length() - 1);
        return arguments -> {
            Object[] boxed = Values.boxAll(kinds, arguments, 1);
            Object result =
                    dispatch((Proxy)Values.reference(arguments, 0), key, boxed.length == 0 ? null : boxed);
            if (kind == 'L' && result != null && !resultType.isInstance(result)) {
                throw Faults.classCast(result, resultType);
            }
            return Values.unbox(kind, result);
        };
    }

    private void describe() {
        ClassPatch.of(type).knownDetails().describeProxy(
                this, MemberTable.EMPTY, describeMethods(), describeConstructor());
    }

    private void install(String name, Set<Class<?>> implemented) {
        long[] records = new long[implemented.size()];
        int count = 0;
        for (Class<?> each : implemented) {
            records[count++] = ClassPatch.of(each).record;
        }
        long record =
                newRecord(ClassPatch.of(template).record, records, count, ModifiedUtf8.encode(name), type);
        if (record == 0) {
            throw new OutOfMemoryError("Metaspace");
        }
        ClassPatch.of(type).record = record;
        synchronized (ProxyClass.class) {
            older = newest;
            newest = this;
        }
    }

    /** In the order of JVMS 5.5. */
    private static void addWithSupertypes(Class<?> type, Set<Class<?>> types) {
        if (!types.contains(type)) {
            for (Class<?> extended : type.getInterfaces()) {
                addWithSupertypes(extended, types);
            }
            types.add(type);
        }
    }

    private static Class<?>[] withDefaultMethods(Set<Class<?>> interfaces) {
        Set<Class<?>> found = new LinkedHashSet<>();
        for (Class<?> each : interfaces) {
            MemberTable table = MemberTable.methodsOf(each);
            for (int slot = 0; slot < table.size(); slot++) {
                if (!table.has(slot, Modifier.ABSTRACT | Modifier.STATIC)) {
                    found.add(each);
                }
            }
        }
        return found.toArray(new Class<?>[found.size()]);
    }

    /** Each method borrows the stub that calls it through its interface. */
    private MemberTable describeMethods() {
        MemberTable.Row[] rows = new MemberTable.Row[methods.size()];
        int count = 0;
        for (ProxyMethod each : methods.values()) {
            Method method = each.declared;
            int modifiers = Modifier.PUBLIC | Modifier.FINAL | method.getModifiers() & MemberTable.VARARGS;
            rows[count++] = new MemberTable.Row(modifiers, method.getName(), method.getReturnType(),
                    method.getParameterTypes(), each.exceptions,
                    Intrinsics.isOpenWorld() ? 0 : Members.tableOf(method).stubs[Members.slotOf(method)]);
        }
        return new MemberTable(rows);
    }

    private static MemberTable describeConstructor() {
        return new MemberTable(new MemberTable.Row[] {new MemberTable.Row(
                Modifier.PUBLIC, "<init>", void.class, new Class<?>[] {InvocationHandler.class}, null, 0)});
    }

    @Override
    public Object newInstance(Object[] arguments) {
        ClassInitialization.initialize(type);
        Object handler = ReflectiveCall.convert(arguments[0], InvocationHandler.class);
        if (handler == null) {
            throw new NullPointerException();
        }
        ProxyPatch proxy = (ProxyPatch)Allocation.newInstance(type);
        proxy.h = (InvocationHandler)handler;
        return proxy;
    }

    /** What every stub calls. The key is the stub's name and descriptor. */
    static Object dispatch(Proxy proxy, String key, Object[] arguments) throws Throwable {
        ProxyMethod method = of(proxy.getClass()).methods.get(key);
        Object result;
        try {
            result = ((ProxyPatch)(Object)proxy).h.invoke(proxy, method.passed, arguments);
        } catch (RuntimeException | Error unchecked) {
            throw unchecked;
        } catch (Throwable checked) {
            throw method.allows(checked.getClass()) ? checked : new UndeclaredThrowableException(checked);
        }
        Class<?> wanted = method.declared.getReturnType();
        if (result == null && wanted.isPrimitive() && wanted != void.class) {
            throw new NullPointerException(
                    "Cannot invoke \"" + Wrapper.asWrapperType(wanted).getName() + "." + wanted.getName()
                    + "Value()\" because the return value of \"java.lang.reflect"
                    + ".InvocationHandler.invoke(Object, java.lang.reflect.Method, Object[])\" is null");
        }
        return result;
    }

    @CFunction("jaot_new_proxy_record")
    private static native long newRecord(
            long template, long[] interfaces, int count, byte[] name, Object mirror);
}
