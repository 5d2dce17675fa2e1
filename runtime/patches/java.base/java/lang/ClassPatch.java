package java.lang;

import jaot.abi.Intrinsics;
import jaot.annotation.Alias;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.annotation.Reset;
import jaot.boot.BuildTime;
import jaot.boot.ModulePath;
import jaot.gates.Features;
import jaot.objects.ClassRecords;
import jaot.reflect.ClassNames;
import jaot.reflect.Details;
import jaot.reflect.MemberTable;
import jaot.reflect.Members;
import jaot.reflect.Metadata;
import jaot.reflect.Nesting;
import jaot.reflect.ParsedDetails;
import jaot.reflect.ProxyClass;
import jaot.resources.Resources;
import jaot.security.ProtectionDomains;
import java.io.InputStream;
import java.io.Serializable;
import java.lang.classfile.ClassFile;
import java.lang.ref.SoftReference;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.security.ProtectionDomain;
import jdk.internal.loader.BuiltinClassLoader;
import jdk.internal.misc.Unsafe;
import jdk.internal.reflect.ConstantPool;
import jdk.internal.reflect.ConstantPoolPatch;
import jdk.internal.reflect.Reflection;
import sun.reflect.annotation.AnnotationType;
import sun.reflect.generics.repository.ClassRepository;

@Patch(Class.class)
public final class ClassPatch {
    // The bits of `traits` above the class file's access flags, as in Metadata.cpp.
    public static final int HIDDEN = 1 << 16;
    public static final int RECORD = 1 << 17;
    public static final int COMPARES_TO_ITSELF = 1 << 18;
    public static final int HAS_INITIALIZER = 1 << 19;
    private static final int VERSION_SHIFT = 20;

    @Alias public Module module;
    @Alias public String name;
    @Alias public Object classData;
    @Alias public ProtectionDomain protectionDomain;
    @Alias private volatile Object[] enumConstants;

    // Caches, which would carry into the image all that initialisers reflected on at build time.
    @Alias @Reset private volatile SoftReference<?> reflectionData;
    @Alias @Reset private volatile Constructor<?> cachedConstructor;
    @Alias @Reset private volatile ClassRepository genericInfo;
    @Alias @Reset private volatile AnnotationDataPatch annotationData;
    @Alias @Reset private volatile AnnotationType annotationType;

    // What running code needs of the class. See docs/internals/runtime-interface.md.
    /** The address of the abi::ClassRecord. */
    public long record;
    public volatile boolean initialized;
    /** The address of the static initialiser's code. */
    public long initializer;
    /** The supertypes to initialise before this class. */
    public Class<?>[] initializedFirst;
    public Class<?> arrayClass;
    /** Belongs to jaot.objects.ClassInitialization. */
    public Object initializationState;

    // What reflection needs. The compiler fills these. An array class made at run time needs none of them.
    private int traits;
    private Class<?>[] directInterfaces;
    private Nesting nesting;
    private Details details;
    public int nameHash;
    public Class<?> nextByName;
    /** Whether the code that initialises the class at run time is in the executable. */
    public boolean isInitializable;
    /** If not, the class has no tables for dispatch, and an instance must never be made. */
    public boolean hasInstances;

    // Where the class came from. The compiler fills these.
    public int classPathPosition;
    /** Null unless the class is signed. */
    public byte[] encodedSigners;
    /** Zero if all of its package has the same signers. Otherwise equal for the same certificates. */
    public int contestedCertificates;

    @Alias
    public ClassPatch(ClassLoader loader, Class<?> component, char modifiers, ProtectionDomain domain,
            boolean isPrimitive) {}

    public static ClassPatch of(Class<?> type) {
        return (ClassPatch)(Object)type;
    }

    // The metadata that a Class carries, and the natives that read it.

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
        if (Intrinsics.isOpenWorld()) {
            return ParsedDetails.nestingOf(mirroredClass());
        }
        if (Intrinsics.isBuildTime()) {
            Metadata.attach(mirroredClass(), "nesting");
        }
        return nesting;
    }

    /** The caller reads the field that `aspect` names. */
    public Details readDetails(String aspect) {
        if (Intrinsics.isOpenWorld()) {
            return ParsedDetails.read(mirroredClass(), aspect);
        }
        if (Intrinsics.isBuildTime()) {
            Metadata.attach(mirroredClass(), aspect);
        }
        return details != null ? details : Details.NONE;
    }

    /** Null until the class has some. */
    public Details knownDetails() {
        return details;
    }

    /**
     * For a class of the image in an open build. Returns the details that it has, which another thread may
     * have given.
     */
    public Details adoptDetails(Details offered) {
        synchronized (Details.NONE) {
            if (details == null) {
                // Readers take no lock.
                Unsafe.getUnsafe().storeFence();
                details = offered;
            }
            return details;
        }
    }

    /** For a class that is made at run time. */
    public void describe(int flagsAndTraits, int version, Class<?>[] interfaces, Details rest) {
        traits = flagsAndTraits | version << VERSION_SHIFT;
        directInterfaces = interfaces;
        details = rest;
        isInitializable = true;
        hasInstances = true;
    }

    public ProxyClass proxyClass() {
        return details == null ? null : details.proxyClass;
    }

    public boolean declaresInitializer() {
        return (readTraits() & HAS_INITIALIZER) != 0;
    }

    public boolean comparesToItself() {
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
    public int getClassAccessFlagsRaw0() {
        return (char)readTraits();
    }

    @Replace
    public Class<?>[] getInterfaces0() {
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
        if (constants == null && Intrinsics.isOpenWorld()) {
            enumConstants = constants = ParsedDetails.enumValues(mirroredClass());
        } else if (constants == null && !Intrinsics.isOpenWorld()) {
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
        Object[] listed = of(host).readDetails("nestMembers").nestMembers;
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

    // The natives that read the abi::ClassRecord.

    @Alias native boolean isInterface();

    @Replace
    boolean isInstance(Object object) {
        return object != null && isSupertypeOf(of(object.getClass()));
    }

    @Replace
    boolean isAssignableFrom(Class<?> other) {
        return isSupertypeOf(of(other));
    }

    private boolean isSupertypeOf(ClassPatch other) {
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

    @Replace
    static boolean desiredAssertionStatus0(Class<?> type) {
        Module module = type.getModule();
        ClassLoader loader = type.getClassLoader();
        boolean isOfJdk = module.isNamed() && (loader == null || loader instanceof BuiltinClassLoader)
                          && !ModulePath.contains(module);
        return !isOfJdk && Assertions.areEnabledIn(type.getName());
    }

    // Where a class came from, and the resources beside it.

    @Alias private native String resolveName(String name);

    @Original("getResourceAsStream") private native InputStream openThroughLoader(String name);

    @Replace("needs no URL")
    InputStream getResourceAsStream(String relativeName) {
        Class<?> type = (Class<?>)(Object)this;
        String name = resolveName(relativeName);
        ClassLoader loader = type.getClassLoader();
        Module module = type.getModule();
        if (!module.isNamed()) {
            return (loader != null ? loader : ClassLoader.getSystemClassLoader()).getResourceAsStream(name);
        }
        if (Features.fallbacks && loader != null && !(loader instanceof BuiltinClassLoader)) {
            return openThroughLoader(relativeName);
        }
        Class<?> caller = Reflection.getCallerClass();
        return Resources.isHidden(module, name, caller) ? null
                                                        : Resources.open(loader, module.getName(), name);
    }

    @Original("getSigners") private native Object[] givenSigners();

    @Replace("the JDK's loaders set the signers when they load a class, and here nothing is loaded")
    Object[] getSigners() {
        if (Intrinsics.isBuildTime()) {
            BuildTime.waitForRunTime("it asks for signers");
        }
        return Features.signedClasses && encodedSigners != null && !((Class<?>)(Object)this).isHidden()
                ? getProtectionDomain().getCodeSource().getCertificates()
                : givenSigners();
    }

    @Original("getProtectionDomain") private native ProtectionDomain givenProtectionDomain();

    @Replace("the JDK's loaders make a domain when they load a class, and here nothing is loaded")
    ProtectionDomain getProtectionDomain() {
        Class<?> type = (Class<?>)(Object)this;
        boolean hasLocation = !type.isArray() && type.getClassLoader() instanceof BuiltinClassLoader;
        ProtectionDomain domain = hasLocation ? ProtectionDomains.of(type) : null;
        return domain != null ? domain : givenProtectionDomain();
    }

    @Alias native String getName();

    @Replace("joins the names with a stream, which every program that reflects would then carry")
    private String methodToString(String name, Class<?>[] parameters) {
        StringBuilder text = new StringBuilder(getName()).append('.').append(name).append('(');
        for (int i = 0; parameters != null && i < parameters.length; i++) {
            text.append(i == 0 ? "" : ",").append(parameters[i] == null ? "null" : parameters[i].getName());
        }
        return text.append(')').toString();
    }

    /** Only gives this patch a name for a private class. */
    @Patch(name = "java.lang.Class$AnnotationData")
    static final class AnnotationDataPatch {}
}
