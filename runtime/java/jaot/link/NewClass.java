package jaot.link;

import jaot.classfile.Declaration;
import jaot.classfile.ParsedClass;
import jaot.reflect.Details;
import java.lang.reflect.Modifier;
import java.security.ProtectionDomain;
import java.util.concurrent.atomic.AtomicLong;
import jdk.internal.misc.Unsafe;

/** A class that is about to be made, from a class file or from declarations alone. */
public final class NewClass {
    private static final Declaration[] NONE = {};
    private static final AtomicLong HIDDEN_COUNT = new AtomicLong();

    private final ClassLoader loader;
    private final Module module;
    final ParsedClass file;
    final int flags;
    final Class<?> superclass;
    private final Class<?>[] interfaces;
    final boolean isTrusted;

    String name;
    /** Null unless the class is hidden. */
    private String suffix;
    private Class<?> nestmate;
    /** Its loader does not keep it alive. */
    boolean isWeak;
    public Declaration[] fields = NONE;
    public Declaration[] methods = NONE;
    ProtectionDomain domain;
    Object classData;
    /** In the class path. */
    int position;

    NewClass(ClassLoader loader, ParsedClass file, Class<?> superclass, Class<?>[] interfaces,
            boolean isTrusted) {
        this.loader = loader;
        this.file = file;
        this.superclass = superclass;
        this.interfaces = interfaces;
        this.isTrusted = isTrusted;
        name = file.name;
        module = Loaders.moduleOf(
                loader, name.substring(0, Math.max(name.lastIndexOf('/'), 0)).replace('/', '.'));
        // Old compilers left an interface's flag out.
        flags = file.flags | (file.isInterface() ? Modifier.ABSTRACT : 0);
        fields = file.fields;
        methods = file.methods;
    }

    /** For a synthetic class. The caller gives each of its methods a body. */
    public NewClass(String name, Module module, int flags, Class<?> superclass, Class<?>[] interfaces) {
        loader = module.getClassLoader();
        file = null;
        isTrusted = true;
        this.name = name;
        this.module = module;
        this.flags = flags;
        this.superclass = superclass;
        this.interfaces = interfaces;
    }

    /** The class joins the nest of the other, unless that is null. */
    public void hide(String newName, Class<?> nestmateOrNull) {
        name = newName;
        nestmate = nestmateOrNull;
        // As long as the address that HotSpot puts here.
        String digits = Long.toHexString(HIDDEN_COUNT.incrementAndGet() << 10);
        suffix = "/0x"
                 + "0".repeat(16 - digits.length()) + digits;
    }

    /** Shares the code source and the lifetime of a class. */
    public void placeBeside(Class<?> host) {
        position = ClassPatch.of(host).classPathPosition;
        domain = ClassPatch.of(host).protectionDomain;
        isWeak = LinkedClass.of(host).isWeak;
    }

    public LinkedClass create() {
        ParsedClass.InnerClass inner = file == null ? null : file.asInnerClass();
        int modifiers = (inner != null ? inner.flags() : flags) & ~(Declaration.SUPER | Declaration.MODULE);
        // Class.isInterface reads these, and must agree with the record whatever InnerClasses says.
        modifiers = modifiers & ~Modifier.INTERFACE | flags & Modifier.INTERFACE;
        ClassPatch mirror = new ClassPatch(loader, null, (char)modifiers, domain, false);
        Class<?> type = (Class<?>)(Object)mirror;
        mirror.name = (name.replace('/', '.') + (suffix == null ? "" : suffix)).intern();
        mirror.module = module;
        mirror.classData = classData;
        mirror.classPathPosition = position;
        LinkedClass linked = new LinkedClass(type, this);
        mirror.describe(flags | traits(linked), file == null ? ParsedClass.JAVA_25 : file.version, interfaces,
                new Details(linked));
        if (suffix != null) {
            linked.nestHost = nestmate == null ? type : nestmate.getNestHost();
        }
        if (!isTrusted) {
            for (Class<?> implemented : interfaces) {
                Access.checkSupertype(linked, implemented);
            }
            Access.checkSupertype(linked, superclass);
        }
        NewRecords.install(linked, superclass);
        Unloading.add(linked);
        // Readers of a loader's table take no lock.
        Unsafe.getUnsafe().storeFence();
        return linked;
    }

    private int traits(LinkedClass linked) {
        int traits = suffix != null ? ClassPatch.HIDDEN : 0;
        if (file != null) {
            traits |= file.find("Record", ParsedClass.JAVA_12) != null ? ClassPatch.RECORD : 0;
            traits |= linked.findMethod("<clinit>", "()V") != null ? ClassPatch.HAS_INITIALIZER : 0;
            traits |= comparesToItself() ? ClassPatch.COMPARES_TO_ITSELF : 0;
        }
        return traits;
    }

    private boolean comparesToItself() {
        String signature = file.version >= ParsedClass.JAVA_5 ? file.attributes.text("Signature") : null;
        int at = signature == null ? -1 : signature.lastIndexOf(";Ljava/lang/Comparable<L" + name + ";>;");
        int depth = 0;
        for (int i = 0; i < at; i++) {
            depth += signature.charAt(i) == '<' ? 1 : signature.charAt(i) == '>' ? -1 : 0;
        }
        return at >= 0 && depth == 0;
    }
}
