package java.lang;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.objects.ClassRecords;
import java.security.ProtectionDomain;

/** Ties a Class to its abi::ClassRecord. See docs/internals/runtime-interface.md. */
@Patch(Class.class)
public final class ClassRecordPatch {
    public long record;
    public volatile boolean initialized;
    public long initializer;
    public Class<?>[] initializedFirst;
    public Class<?> arrayClass;

    /** Belongs to jaot.objects.ClassInitialization. */
    public Object initializationState;

    @Alias public Module module;
    @Alias private String name;

    @Alias
    public ClassRecordPatch(ClassLoader loader, Class<?> component, char modifiers, ProtectionDomain domain,
            boolean isPrimitive) {}

    public static ClassRecordPatch of(Class<?> type) {
        return (ClassRecordPatch)(Object)type;
    }

    @Alias native boolean isInterface();

    @Replace
    boolean isInstance(Object object) {
        return object != null && isSupertypeOf(of(object.getClass()));
    }

    @Replace
    boolean isAssignableFrom(Class<?> other) {
        return isSupertypeOf(of(other));
    }

    private boolean isSupertypeOf(ClassRecordPatch other) {
        return other == this || ClassRecords.isSubtype(other.record, record);
    }

    @Replace
    Class<?> getSuperclass() {
        return isInterface() ? null : ClassRecords.superclass(record);
    }

    @Replace
    String initClassName() {
        String interned = ClassRecords.name(record).intern();
        name = interned;
        return interned;
    }
}
