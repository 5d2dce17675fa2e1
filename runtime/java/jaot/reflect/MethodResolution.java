package jaot.reflect;

import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodType;
import java.lang.reflect.Modifier;
import sun.invoke.util.VerifyAccess;

/** Finds the method or constructor that a lookup names (JVMS 5.4.3.3 and 5.4.3.4), with a JVM's errors. */
public final class MethodResolution {
    private final Class<?> named;
    private final String name;
    private final MethodType type;

    // The method that the search has found so far.
    public Class<?> owner;
    public MemberTable table;
    public int slot;

    public MethodResolution(Class<?> named, String name, MethodType type) {
        this.named = named;
        this.name = name;
        this.type = type;
    }

    /** Returns the error, or null. A null caller has every access. */
    public LinkageError resolve(int kind, Class<?> caller) {
        if (!search()) {
            return new NoSuchMethodError(describe(named));
        }
        if (caller != null && !isAccessibleFrom(caller)) {
            String access = has(Modifier.PRIVATE) ? "private " : has(Modifier.PROTECTED) ? "protected " : "";
            return new IllegalAccessError(
                    caller + " tried to access " + access + "method " + describe(owner));
        }
        if (has(Modifier.STATIC) != (kind == MethodHandleInfo.REF_invokeStatic)) {
            String expected =
                    has(Modifier.STATIC) ? "Expecting non-static method " : "Expected static method ";
            return new IncompatibleClassChangeError(expected + describe(owner));
        }
        if (kind == MethodHandleInfo.REF_invokeSpecial && has(Modifier.ABSTRACT)) {
            return new AbstractMethodError(describe(owner));
        }
        return null;
    }

    private boolean has(int modifier) {
        return table.has(slot, modifier);
    }

    private boolean search() {
        if (name.equals("<init>")) {
            return take(named, MemberTable.constructorsOf(named), 0);
        }
        for (Class<?> each = named; each != null; each = each.getSuperclass()) {
            if (take(each, MemberTable.methodsOf(each), 0)) {
                return true;
            }
        }
        if (named.isInterface() && isPublicInObject()) {
            return take(Object.class, MemberTable.methodsOf(Object.class), 0);
        }
        for (Class<?> each = named; each != null; each = each.getSuperclass()) {
            searchInterfacesOf(each);
        }
        return owner != null;
    }

    private boolean isPublicInObject() {
        MemberTable methods = MemberTable.methodsOf(Object.class);
        int found = MemberCode.find(methods, name, type);
        return found >= 0 && methods.has(found, Modifier.PUBLIC);
    }

    /** Finds a maximally specific method among the superinterfaces (JVMS 5.4.3.3). */
    private void searchInterfacesOf(Class<?> subtype) {
        for (Class<?> each : ClassPatch.of(subtype).getInterfaces0()) {
            if (owner == null || owner.isAssignableFrom(each)) {
                take(each, MemberTable.methodsOf(each), Modifier.PRIVATE | Modifier.STATIC);
            }
            searchInterfacesOf(each);
        }
    }

    private boolean take(Class<?> candidate, MemberTable members, int refusedModifiers) {
        int found = MemberCode.find(members, name, type);
        if (found < 0 || members.has(found, refusedModifiers)) {
            return false;
        }
        owner = candidate;
        table = members;
        slot = found;
        return true;
    }

    /** JVMS 5.4.4. The lookup then applies its own modes. */
    private boolean isAccessibleFrom(Class<?> caller) {
        if (has(Modifier.PUBLIC) || caller == owner || named.isArray() && name.equals("clone")) {
            return true;
        }
        if (has(Modifier.PRIVATE)) {
            return caller.isNestmateOf(owner);
        }
        return VerifyAccess.isSamePackage(caller, owner)
                || has(Modifier.PROTECTED) && owner.isAssignableFrom(caller);
    }

    private String describe(Class<?> holder) {
        StringBuilder text = new StringBuilder("'").append(type.returnType().getTypeName()).append(' ');
        text.append(holder.getName()).append('.').append(name).append('(');
        for (int i = 0; i < type.parameterCount(); i++) {
            text.append(i == 0 ? "" : ", ").append(type.parameterType(i).getTypeName());
        }
        return text.append(")'").toString();
    }
}
