package jaot.link;

import jaot.bootstrap.Constants;
import jaot.classfile.ConstantPool;
import jaot.classfile.Descriptors;
import java.lang.reflect.Modifier;

/** Resolves the constants of one class (JVMS 5.4.3). Each ends the same way every time, even in an error. */
public final class Resolver {
    /** Stands for a dynamic constant that is null. */
    private static final Object NULL = new Object();

    private record Failure(LinkageError error) {}

    private final LinkedClass user;
    private final ConstantPool pool;
    private final Object[] outcomes;

    Resolver(LinkedClass user) {
        this.user = user;
        pool = user.file.pool;
        outcomes = new Object[pool.size()];
    }

    public Class<?> classAt(int index) {
        return (Class<?>)constantAt(index);
    }

    public LinkedField fieldAt(int index) {
        return (LinkedField)constantAt(index);
    }

    public LinkedMethod methodAt(int index) {
        return (LinkedMethod)constantAt(index);
    }

    /** A number comes in its box. */
    public Object constantAt(int index) {
        Object outcome = outcomes[index];
        if (outcome == null) {
            try {
                outcome = resolve(index);
            } catch (LinkageError error) {
                outcome = new Failure(error);
            }
            outcome = settle(index, outcome == null ? NULL : outcome);
        }
        if (outcome instanceof Failure failure) {
            throw failure.error;
        }
        return outcome == NULL ? null : outcome;
    }

    /** Of the threads that race, the first wins. */
    private synchronized Object settle(int index, Object outcome) {
        return outcomes[index] != null ? outcomes[index] : (outcomes[index] = outcome);
    }

    private Object resolve(int index) {
        return switch (pool.tag(index)) {
            case ConstantPool.INTEGER -> Integer.valueOf((int)pool.bits(index));
            case ConstantPool.LONG -> Long.valueOf(pool.bits(index));
            case ConstantPool.FLOAT -> Float.valueOf(Float.intBitsToFloat((int)pool.bits(index)));
            case ConstantPool.DOUBLE -> Double.valueOf(Double.longBitsToDouble(pool.bits(index)));
            case ConstantPool.STRING -> pool.text(index).intern();
            case ConstantPool.CLASS -> resolveClass(pool.className(index));
            case ConstantPool.FIELD -> resolveField(index);
            case ConstantPool.METHOD, ConstantPool.INTERFACE_METHOD -> resolveMethod(index);
            case ConstantPool.METHOD_TYPE -> Constants.methodType(user, pool.text(index));
            case ConstantPool.METHOD_HANDLE -> Constants.methodHandle(user, index);
            default -> Constants.dynamic(user, index);
        };
    }

    /** No loader finds a hidden class by its name. */
    private Class<?> resolveClass(String name) {
        return name.equals(user.file.name) ? user.type : checked(user.load(name));
    }

    /** Loads the class of a descriptor, and checks that this class may use it. */
    public Class<?> resolveDescriptor(String descriptor) {
        return checked(user.loadDescriptor(descriptor));
    }

    private Class<?> checked(Class<?> type) {
        Access.checkClass(user, type);
        return type;
    }

    private LinkedField resolveField(int index) {
        Class<?> named = classAt(pool.first(index));
        String name = pool.memberName(index);
        String descriptor = pool.memberDescriptor(index);
        LinkedField field = Lookups.findField(LinkedClass.of(named), name, descriptor);
        if (field == null) {
            throw new NoSuchFieldError("Class " + named.getName() + " does not have member field '"
                                       + Descriptors.sourceName(descriptor) + " " + name + "'");
        }
        Access.checkMember(user, named, field);
        LoaderConstraints.requireForUse(user, field);
        return field;
    }

    private LinkedMethod resolveMethod(int index) {
        Class<?> named = classAt(pool.first(index));
        if (named.isInterface() != (pool.tag(index) == ConstantPool.INTERFACE_METHOD)) {
            throw new IncompatibleClassChangeError(
                    named.isInterface() ? "Found interface " + named.getName() + ", but class was expected"
                                        : "Found class " + named.getName() + ", but interface was expected");
        }
        String name = pool.memberName(index);
        String descriptor = pool.memberDescriptor(index);
        LinkedClass start = LinkedClass.of(named);
        LinkedMethod method = findPolymorphic(start, name);
        if (method == null) {
            method = Lookups.findMethod(start, name, descriptor);
        }
        if (method == null || method.isConstructor() && method.owner.type != named) {
            throw new NoSuchMethodError(
                    "'" + Descriptors.describeMethod(named.getName() + ".", name, descriptor) + "'");
        }
        Access.checkMember(user, named, method);
        LoaderConstraints.requireForUse(user, method);
        return method;
    }

    private static LinkedMethod findPolymorphic(LinkedClass named, String name) {
        for (int i = 0; named.name.startsWith("java/lang/invoke/") && i < named.methods.length; i++) {
            if (named.methods[i].name.equals(name) && named.methods[i].isPolymorphic()) {
                return named.methods[i];
            }
        }
        return null;
    }

    /** The method that an INVOKESPECIAL of this constant runs. */
    public LinkedMethod specialMethodAt(int index) {
        LinkedMethod method = methodAt(index);
        Class<?> named = classAt(pool.first(index));
        // A call of a superclass's method starts its search at the direct superclass.
        if (!method.isConstructor() && !method.is(Modifier.PRIVATE) && !named.isInterface()
                && named != user.type && named.isAssignableFrom(user.type)) {
            method = Lookups.findMethod(user.superclass(), method.name, method.descriptor);
            LoaderConstraints.requireForUse(user, method);
        }
        return method;
    }
}
