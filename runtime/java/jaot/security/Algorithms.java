package jaot.security;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.security.InvalidParameterException;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;

/**
 * Most of the JDK's security providers make an algorithm from its class name, which lets the compiler keep
 * only the types of algorithm that the program asks for. The others are patched to do so through this
 * class.
 */
public final class Algorithms {
    /** Why a patch makes its algorithms here. */
    public static final String NAMES_ALL_TYPES = "names the algorithms of every type in one method";

    private Algorithms() {}

    public static Object construct(Object self, Object parameter, boolean takesParameter)
            throws NoSuchAlgorithmException {
        Provider.Service service = (Provider.Service)self;
        if (parameter != null && !takesParameter) {
            throw new InvalidParameterException(
                    "constructorParameter not used with " + service.getType() + " engines");
        }
        String what = service.getType() + " for " + service.getAlgorithm() + " using "
                      + service.getProvider().getName();
        try {
            Class<?> type = Class.forName(
                    binaryName(service.getClassName()), true, ClassLoader.getSystemClassLoader());
            for (Constructor<?> constructor : type.getDeclaredConstructors()) {
                if (constructor.getParameterCount() == (takesParameter ? 1 : 0)) {
                    constructor.setAccessible(true);
                    return takesParameter ? constructor.newInstance(parameter) : constructor.newInstance();
                }
            }
            throw new NoSuchMethodException(type.getName() + ".<init>");
        } catch (InvocationTargetException e) {
            throw new NoSuchAlgorithmException("Error constructing " + what, e.getCause());
        } catch (ReflectiveOperationException | IllegalArgumentException e) {
            throw new NoSuchAlgorithmException("Error constructing " + what, e);
        }
    }

    /** Some of these providers put a dot before the name of a nested class. */
    private static String binaryName(String name) {
        int last = name.lastIndexOf('.');
        boolean isNested = Character.isUpperCase(name.charAt(name.lastIndexOf('.', last - 1) + 1));
        return isNested ? name.substring(0, last) + "$" + name.substring(last + 1) : name;
    }
}
