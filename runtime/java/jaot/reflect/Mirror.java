package jaot.reflect;

import jaot.abi.Intrinsics;
import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.annotation.Reset;
import java.io.Serializable;
import java.lang.classfile.ClassFile;
import java.lang.ref.SoftReference;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import jdk.internal.reflect.ConstantPool;
import sun.reflect.annotation.AnnotationType;
import sun.reflect.generics.repository.ClassRepository;

/** The metadata that a Class carries, and the natives that read it. */
@Patch(Class.class)
final class Mirror {
    // The bits of `traits` above the class file's access flags, as in Metadata.cpp.
    private static final int HIDDEN = 1 << 16;
    private static final int RECORD = 1 << 17;
    private static final int COMPARES_TO_ITSELF = 1 << 18;
    private static final int HAS_INITIALIZER = 1 << 19;
    private static final int VERSION_SHIFT = 20;

    // The compiler fills these. An array class that is made at run time needs none of them.
    private int traits;
    private Class<?>[] directInterfaces;
    private Nesting nesting;
    private Details details;
    int nameHash;
    Class<?> nextByName;
    /** Whether the code that initialises the class at run time is in the executable. */
    boolean isInitializable;
    /** If not, the class has no tables for dispatch, and an instance must never be made. */
    boolean hasInstances;

    @Alias private volatile Object[] enumConstants;

    @Alias @Reset private volatile SoftReference<?> reflectionData;
    @Alias @Reset private volatile Constructor<?> cachedConstructor;
    @Alias @Reset private volatile ClassRepository genericInfo;
    @Alias @Reset private volatile AnnotationDataAlias annotationData;
    @Alias @Reset private volatile AnnotationType annotationType;

    static Mirror mirrorOf(Class<?> type) {
        return (Mirror)(Object)type;
    }

    private Class<?> mirroredClass() {
        return (Class<?>)(Object)this;
    }

    private int readTraits() {
        if (Intrinsics.isBuildTime()) {
            Metadata.attach(mirroredClass(), "traits");
        }
        return traits;
    }

    private Nesting readNesting() {
        if (Intrinsics.isBuildTime()) {
            Metadata.attach(mirroredClass(), "nesting");
        }
        return nesting;
    }

    /** The caller reads the field that `aspect` names. */
    Details readDetails(String aspect) {
        if (Intrinsics.isBuildTime()) {
            Metadata.attach(mirroredClass(), aspect);
        }
        return details != null ? details : Details.NONE;
    }

    /** For a class that is made at run time. */
    void describe(int accessFlags, Class<?>[] interfaces, Details rest) {
        traits = accessFlags | ClassFile.JAVA_25_VERSION << VERSION_SHIFT;
        directInterfaces = interfaces;
        details = rest;
        isInitializable = true;
        hasInstances = true;
    }

    ProxyClass proxyClass() {
        return details == null ? null : details.proxyClass;
    }

    boolean declaresInitializer() {
        return (readTraits() & HAS_INITIALIZER) != 0;
    }

    boolean comparesToItself() {
        return (readTraits() & COMPARES_TO_ITSELF) != 0;
    }

    @Replace
    static Class<?> forName0(String name, boolean initialize, ClassLoader loader, Class<?> caller)
            throws ClassNotFoundException {
        return ClassNames.forName(name, initialize, loader);
    }

    @Replace
    boolean isHidden() {
        return (readTraits() & HIDDEN) != 0;
    }

    @Replace
    boolean isRecord0() {
        return (readTraits() & RECORD) != 0;
    }

    @Replace
    int getClassFileVersion0() {
        return mirroredClass().isPrimitive() ? ClassFile.JAVA_25_VERSION : readTraits() >>> VERSION_SHIFT;
    }

    @Replace
    int getClassAccessFlagsRaw0() {
        return (char)readTraits();
    }

    @Replace
    Class<?>[] getInterfaces0() {
        if (mirroredClass().isArray()) {
            return new Class<?>[] {Cloneable.class, Serializable.class};
        }
        if (Intrinsics.isBuildTime()) {
            Metadata.attach(mirroredClass(), "directInterfaces");
        }
        // Class copies the array before it lets it out.
        return directInterfaces != null ? directInterfaces : new Class<?>[0];
    }

    @Replace
    Class<?> getDeclaringClass0() {
        Nesting place = readNesting();
        return place == null ? null : Metadata.resolve(place.declaringClass);
    }

    @Replace
    String getSimpleBinaryName0() {
        Nesting place = readNesting();
        return place == null ? null : place.simpleName;
    }

    @Replace
    Object[] getEnclosingMethod0() {
        Nesting place = readNesting();
        if (place == null || place.enclosingClass == null) {
            return null;
        }
        return new Object[] {
                Metadata.resolve(place.enclosingClass), place.methodName, place.methodDescriptor};
    }

    @Replace("calls values() without a Method, so that enums need no member metadata")
    Object[] getEnumConstantsShared() {
        Object[] constants = enumConstants;
        if (constants == null) {
            long[] stub = readDetails("enumValuesStub").enumValuesStub;
            if (stub == null) {
                return null;
            }
            constants = (Object[])Intrinsics.callStub(stub[0], null, null);
            enumConstants = constants;
        }
        return constants;
    }

    @Replace
    Class<?> getNestHost0() {
        Class<?> host = readDetails("nestHost").nestHost;
        return host != null ? host : mirroredClass();
    }

    @Replace
    Class<?>[] getNestMembers0() {
        Class<?> host = getNestHost0();
        Object[] listed = mirrorOf(host).readDetails("nestMembers").nestMembers;
        if (listed == null) {
            return new Class<?>[] {host};
        }
        Class<?>[] nest = new Class<?>[listed.length + 1];
        int count = 0;
        nest[count++] = host;
        for (Class<?> member : Metadata.resolvePresent(listed)) {
            if (member.getNestHost() == host) {
                nest[count++] = member;
            }
        }
        return Metadata.trim(nest, new Class<?>[count]);
    }

    @Replace
    Class<?>[] getPermittedSubclasses0() {
        Object[] permitted = readDetails("permittedSubclasses").permittedSubclasses;
        return permitted == null ? null : Metadata.resolvePresent(permitted);
    }

    @Replace
    Class<?>[] getDeclaredClasses0() {
        return Metadata.resolveAll(readDetails("declaredClasses").declaredClasses);
    }

    @Replace
    String getGenericSignature0() {
        return readDetails("signature").signature;
    }

    @Replace
    byte[] getRawAnnotations() {
        return readDetails("annotations").annotations;
    }

    @Replace
    byte[] getRawTypeAnnotations() {
        return readDetails("typeAnnotations").typeAnnotations;
    }

    @Replace
    ConstantPool getConstantPool() {
        ConstantPool pool = new ConstantPool();
        ((ConstantPoolPatch)(Object)pool).constantPoolOop = readDetails("constants").constants;
        return pool;
    }

    @Replace
    Field[] getDeclaredFields0(boolean publicOnly) {
        return Members.fields(mirroredClass(), publicOnly);
    }

    @Replace
    Method[] getDeclaredMethods0(boolean publicOnly) {
        return Members.methods(mirroredClass(), publicOnly);
    }

    @Replace
    Constructor<?>[] getDeclaredConstructors0(boolean publicOnly) {
        return Members.constructors(mirroredClass(), publicOnly);
    }

    @Replace
    RecordComponent[] getRecordComponents0() {
        MemberTable table = readDetails("recordComponents").recordComponents;
        return table == null ? null : Members.recordComponents(mirroredClass(), table);
    }
}
