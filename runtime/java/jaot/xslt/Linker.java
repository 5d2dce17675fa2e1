package jaot.xslt;

import com.sun.org.apache.xalan.internal.xsltc.dom.NodeSortRecordFactory;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Resolves an entry of a constant pool on its first use. Compiled members are found by reflection. */
final class Linker {
    private Linker() {}

    /** A SheetClass or a Class. */
    static Object type(SheetClass user, int index) {
        Object link = user.links[index];
        if (link == null) {
            String name = user.pool.className(index);
            SheetClass own = user.sheet.ownClass(name);
            user.links[index] = link = own != null ? own : user.sheet.compiledClass(name);
        }
        return link;
    }

    static FieldLink field(SheetClass user, int index, boolean isStatic) {
        if (user.links[index] instanceof FieldLink known) {
            return known;
        }
        FieldLink link = linkField(user.sheet, user.pool.member(index), isStatic);
        user.links[index] = link;
        return link;
    }

    static Callee callee(SheetClass user, int index, boolean isSpecial) {
        if (user.links[index] instanceof Callee known) {
            return known;
        }
        Callee link = linkMethod(user, user.pool.member(index), isSpecial);
        user.links[index] = link;
        return link;
    }

    private static FieldLink linkField(Sheet sheet, ConstantPool.Member member, boolean isStatic) {
        char kind = member.descriptor().charAt(0);
        SheetClass own = sheet.ownClass(member.owner());
        Integer slot = own == null ? null : own.slotOf(member.name(), member.descriptor(), isStatic);
        if (slot != null) {
            return new FieldLink.Interpreted(isStatic ? own.statics : null, slot, Slots.widthOf(kind));
        }
        Class<?> owner = sheet.compiledClass(own == null ? member.owner() : own.superName);
        return new FieldLink.Compiled(findField(owner, member.name()), isStatic, kind);
    }

    private static Field findField(Class<?> owner, String name) {
        for (Class<?> each = owner; each != null; each = each.getSuperclass()) {
            for (Field field : each.getDeclaredFields()) {
                if (field.getName().equals(name)) {
                    field.setAccessible(true);
                    return field;
                }
            }
        }
        throw new NoSuchFieldError(owner.getName() + "." + name);
    }

    private static Callee linkMethod(SheetClass user, ConstantPool.Member member, boolean isSpecial) {
        Sheet sheet = user.sheet;
        SheetClass own = sheet.ownClass(member.owner());
        SheetMethod interpreted = own == null ? null : own.method(member.name(), member.descriptor());
        if (interpreted != null) {
            return interpreted;
        }
        Signature signature = Signature.of(member.descriptor());
        Class<?> owner = sheet.compiledClass(own == null ? member.owner() : own.superName);
        if (member.name().equals("<init>")) {
            return new CompiledCallee(signature, true, constructor(sheet, owner, member));
        }
        // XSLTC makes one call of a super method.
        if (isSpecial && owner == NodeSortRecordFactory.class) {
            return new CompiledCallee(signature, true,
                    (factory, arguments)
                            -> ((Shell.SortFactory)factory)
                                    .makeRecord((Integer)arguments[0], (Integer)arguments[1]));
        }
        // Before an extension function, a translet makes its own module read the function's. It has none
        // here.
        if (owner == Class.class && member.name().equals("forName") && signature.width() == 1) {
            return new CompiledCallee(
                    signature, false, (_, arguments) -> sheet.forName((String)arguments[0]));
        }
        if (owner == Module.class && member.name().equals("addReads")) {
            return new CompiledCallee(signature, true, (module, _) -> module);
        }
        Method method = findMethod(owner, member);
        if (method == null) {
            throw missing(member);
        }
        method.setAccessible(true);
        return new CompiledCallee(signature, !Modifier.isStatic(method.getModifiers()),
                (receiver, arguments) -> method.invoke(receiver, arguments));
    }

    private static CompiledCallee.Body constructor(Sheet sheet, Class<?> owner, ConstantPool.Member member) {
        // Even a factory that is not extended makes records of an interpreted class.
        if (owner == NodeSortRecordFactory.class) {
            return (object, arguments)
                           -> new Shell.SortFactory(sheet, ((Uninitialized)object).type, arguments);
        }
        return new CompiledCallee.Body() {
            private Constructor<?> compiled;

            @Override
            public Object call(Object object, Object[] arguments) throws Exception {
                SheetClass subclass = ((Uninitialized)object).type;
                if (subclass != null) {
                    return Shell.create(subclass, owner, arguments);
                }
                if (compiled == null) {
                    compiled = findConstructor(owner, member);
                }
                return compiled.newInstance(arguments);
            }
        };
    }

    private static Constructor<?> findConstructor(Class<?> owner, ConstantPool.Member member) {
        for (Constructor<?> constructor : owner.getDeclaredConstructors()) {
            if (descriptorOf(constructor, void.class).equals(member.descriptor())) {
                constructor.setAccessible(true);
                return constructor;
            }
        }
        throw missing(member);
    }

    /** Null if there is none. Any declaration serves, since the call is dispatched. */
    private static Method findMethod(Class<?> owner, ConstantPool.Member member) {
        for (Method method : owner.getDeclaredMethods()) {
            if (method.getName().equals(member.name())
                    && descriptorOf(method, method.getReturnType()).equals(member.descriptor())) {
                return method;
            }
        }
        Class<?> superclass = owner.isInterface() ? Object.class : owner.getSuperclass();
        Method found = superclass == null ? null : findMethod(superclass, member);
        for (Class<?> each : owner.getInterfaces()) {
            found = found != null ? found : findMethod(each, member);
        }
        return found;
    }

    private static String descriptorOf(Executable executable, Class<?> result) {
        StringBuilder text = new StringBuilder("(");
        for (Class<?> parameter : executable.getParameterTypes()) {
            text.append(parameter.descriptorString());
        }
        return text.append(')').append(result.descriptorString()).toString();
    }

    private static NoSuchMethodError missing(ConstantPool.Member member) {
        return new NoSuchMethodError(member.owner() + "." + member.name() + member.descriptor());
    }
}
