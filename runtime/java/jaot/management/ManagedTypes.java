package jaot.management;

import jaot.reflect.Keep;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import javax.management.DynamicMBean;
import javax.management.MBeanFeatureInfo;
import javax.management.MBeanInfo;
import javax.management.MXBean;
import javax.management.NotificationBroadcasterSupport;
import javax.management.openmbean.OpenType;

/** Keeps what JMX reflects on. compiler/keep/Rules.cpp calls it at build time. */
final class ManagedTypes {
    /** Besides beans, JMX reflects on the subtypes of these. */
    private static final Class<?>[] REFLECTED = {DynamicMBean.class, MBeanInfo.class, MBeanFeatureInfo.class,
            OpenType.class, NotificationBroadcasterSupport.class};
    private static final Set<Class<?>> INTERFACES = new HashSet<>();
    private static final Set<Class<?>> DATA = new HashSet<>();

    static {
        // What an MXBean makes of an array for a List, a Set and a SortedSet.
        Keep.defaultConstructor(ArrayList.class);
        Keep.defaultConstructor(HashSet.class);
        Keep.defaultConstructor(TreeSet.class);
    }

    private ManagedTypes() {}

    static void keepIfBean(Class<?> type) {
        boolean isBean = hasBeanInterface(type);
        for (Class<?> base : REFLECTED) {
            isBean |= base.isAssignableFrom(type);
        }
        if (isBean) {
            keepBean(type);
        }
    }

    static void keepIfBeanInterface(Class<?> type) {
        if (isBeanInterface(type)) {
            keepInterface(type);
        }
    }

    private static boolean isBeanInterface(Class<?> type) {
        return type.isInterface()
                && (type.getName().endsWith("MBean") || type.getName().endsWith("MXBean")
                        || type.getClassLoader() != null && type.isAnnotationPresent(MXBean.class));
    }

    private static boolean hasBeanInterface(Class<?> type) {
        for (Class<?> parent : type.getInterfaces()) {
            if (isBeanInterface(parent) || hasBeanInterface(parent)) {
                return true;
            }
        }
        return type.getSuperclass() != null && hasBeanInterface(type.getSuperclass());
    }

    /** A class that has instances, and that JMX may get as a bean or as the description of one. */
    static void keepBean(Class<?> type) {
        Keep.byName(type);
        if (type.getModule().isNamed()) {
            Keep.defaultConstructor(type);
        } else {
            Keep.constructors(type);
        }
        // To see whether a description can be cached, JMX looks for the overriders of some methods.
        Keep.method(type, "getNotificationInfo");
    }

    static void keepInterface(Class<?> type) {
        if (!type.isInterface() || !INTERFACES.add(type)) {
            return;
        }
        Keep.byName(type);
        Keep.proxy(type);
        Keep.methods(type);
        for (Class<?> parent : type.getInterfaces()) {
            keepInterface(parent);
        }
        for (Method method : type.getDeclaredMethods()) {
            keepData(method.getGenericReturnType());
            for (Type parameter : method.getGenericParameterTypes()) {
                keepData(parameter);
            }
        }
    }

    /** An MXBean maps the types of its methods to open data and back, through their getters and makers. */
    private static void keepData(Type type) {
        switch (type) {
        case ParameterizedType generic -> {
            for (Type argument : generic.getActualTypeArguments()) {
                keepData(argument);
            }
        }
        case GenericArrayType array -> keepData(array.getGenericComponentType());
        case Class<?> array when array.isArray() -> keepData(array.getComponentType());
        case Class<?> plain when isComposite(plain) && DATA.add(plain) -> keepComposite(plain);
        default -> {
        }
        }
    }

    /** The rest of the JDK is either open data already, or no part of an MXBean. */
    private static boolean isComposite(Class<?> type) {
        String name = type.getName();
        return !type.isPrimitive() && !type.isEnum()
                && (!type.getModule().isNamed()
                        || type == StackTraceElement.class || name.startsWith("java.lang.management.")
                        || name.startsWith("com.sun.management."));
    }

    private static void keepComposite(Class<?> type) {
        Keep.constructors(type);
        Keep.proxy(type);
        Keep.method(type, "from");
        for (Method method : type.getMethods()) {
            String name = method.getName();
            boolean isGetter = method.getParameterCount() == 0 && method.getDeclaringClass() != Object.class
                               && (type.isRecord() || name.startsWith("get") || name.startsWith("is"));
            if (isGetter || name.startsWith("set")) {
                Keep.method(type, name);
                keepData(method.getGenericReturnType());
            }
        }
    }
}
