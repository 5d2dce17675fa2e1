package jaot.link;

import jaot.abi.Intrinsics;
import jaot.abi.Layout;
import jaot.annotation.RunsOften;
import jaot.boot.ModulePath;
import jaot.classfile.Declaration;
import jaot.classfile.ParsedClass;
import jaot.objects.ClassInitialization;
import jaot.objects.ClassRecords;
import jaot.reflect.Details;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import jdk.internal.misc.VM;

/**
 * The members of a class, as the interpreter and reflection see them in an open build. A class of the image
 * gets one when it is first asked for, from its class file and its abi::ClassLink.
 */
public final class LinkedClass {
    private static final Selection[] NO_SELECTIONS = new Selection[1];

    public final Class<?> type;
    /** The internal name. */
    public final String name;
    /** Null for a synthetic class, and for one of jaot's own. */
    public final ParsedClass file;
    final int flags;
    /** It is the JDK's, and so is neither verified nor subject to access control. */
    public final boolean isTrusted;
    /** The address of the abi::ClassLink. Zero for a class that was made at run time. */
    final long link;
    public final LinkedField[] fields;
    /** Those of the class file, and then those that jaot has added. */
    public final LinkedMethod[] methods;
    /** Null if it has no static field. */
    public final Object statics;

    // Of a class that was made at run time.
    /** Its loader does not keep it alive. */
    boolean isWeak;
    int instanceSize;
    int tableSize;
    volatile boolean isLinked;

    Class<?> nestHost;
    private Resolver resolver;
    private LinkedMethod[] declaredMethods;
    private LinkedMethod[] declaredConstructors;
    /** A hash table by the resolved method, at most half full. */
    private Selection[] selections = NO_SELECTIONS;
    private int selectionCount;

    /** For a class of the image. */
    private LinkedClass(Class<?> type) {
        this.type = type;
        name = type.getName().replace('.', '/');
        link = ImageLinks.of(type);
        file = ImageLinks.hasClassFile(link) ? new ParsedClass(BuiltInLoaders.classFileOf(type, name), name)
                                             : null;
        flags = ClassPatch.of(type).getClassAccessFlagsRaw0();
        isTrusted = VM.isSystemDomainLoader(type.getClassLoader())
                    || type.getModule().isNamed() && !ModulePath.contains(type.getModule());
        statics = ImageLinks.statics(link);
        tableSize = ImageLinks.tableSize(link);
        isLinked = true;
        Declaration[] declared = file != null ? file.fields : ImageLinks.addedFields(link);
        fields = new LinkedField[declared.length];
        for (int i = 0; i < fields.length; i++) {
            int offset = ImageLinks.fieldOffset(link, i);
            fields[i] = new LinkedField(this, declared[i], offset & ~Layout.DEFERRED_FIELD_BIT,
                    (offset & Layout.DEFERRED_FIELD_BIT) != 0 ? ImageLinks.trigger(link) : null);
        }
        Declaration[] added = ImageLinks.addedMethods(link);
        int ownCount = file != null ? file.methods.length : 0;
        long[] links = new long[ownCount + added.length];
        for (int position = ImageLinks.methodCount(link); position-- != 0;) {
            long methodLink = ImageLinks.methodLink(link, position);
            links[ImageLinks.indexOf(methodLink)] = methodLink;
        }
        methods = new LinkedMethod[links.length];
        for (int i = 0; i < methods.length; i++) {
            methods[i] =
                    new LinkedMethod(this, i < ownCount ? file.methods[i] : added[i - ownCount], i, links[i]);
        }
    }

    /** For a class that is being made. */
    LinkedClass(Class<?> type, NewClass plan) {
        this.type = type;
        name = plan.name;
        file = plan.file;
        flags = plan.flags;
        isTrusted = plan.isTrusted;
        isWeak = plan.isWeak;
        link = 0;
        FieldLayout layout = new FieldLayout(plan.fields, plan.superclass);
        instanceSize = layout.instanceSize;
        statics = layout.newStatics();
        fields = new LinkedField[plan.fields.length];
        for (int i = 0; i < fields.length; i++) {
            fields[i] = new LinkedField(this, plan.fields[i], layout.offsets[i], null);
        }
        methods = new LinkedMethod[plan.methods.length];
        for (int i = 0; i < methods.length; i++) {
            methods[i] = new LinkedMethod(this, plan.methods[i], i, 0);
        }
    }

    /** An array has the members of Object. The class must not be primitive. */
    @RunsOften
    public static LinkedClass of(Class<?> type) {
        LinkedClass known = ifKnown(type);
        return known != null ? known : type.isArray() ? of(Object.class) : ofImageClass(type);
    }

    private static LinkedClass ofImageClass(Class<?> type) {
        boolean wasLinking = Linking.set(true);
        try {
            return ClassPatch.of(type).adoptDetails(new Details(new LinkedClass(type))).linked;
        } finally {
            Linking.set(wasLinking);
        }
    }

    /** Never null for a class that was made at run time, unless that is an array. */
    @RunsOften
    static LinkedClass ifKnown(Class<?> type) {
        Details details = ClassPatch.of(type).knownDetails();
        return details == null ? null : details.linked;
    }

    /** Null for a class of the image, and for an array. */
    public static LinkedClass ifNew(Class<?> type) {
        LinkedClass known = ifKnown(type);
        return known != null && known.link == 0 ? known : null;
    }

    public boolean isInterface() {
        return Modifier.isInterface(flags);
    }

    /** Object for an interface. */
    public LinkedClass superclass() {
        Class<?> superclass = ClassRecords.superclass(ClassRecords.of(type));
        return superclass == null ? null : of(superclass);
    }

    public boolean sharesPackageWith(Class<?> other) {
        return Access.sharePackage(type, other);
    }

    /** Among the members that this class declares. Null if there is none. */
    public LinkedField findField(String memberName, String descriptor) {
        for (LinkedField field : fields) {
            if (field.matches(memberName, descriptor)) {
                return field;
            }
        }
        return null;
    }

    /** Likewise. */
    public LinkedMethod findMethod(String memberName, String descriptor) {
        for (LinkedMethod method : methods) {
            if (method.matches(memberName, descriptor)) {
                return method;
            }
        }
        return null;
    }

    /** What reflection shows, in the order of its slots. */
    public LinkedMethod[] declared(boolean constructors) {
        LinkedMethod[] known = constructors ? declaredConstructors : declaredMethods;
        if (known != null) {
            return known;
        }
        known = new LinkedMethod[file != null ? file.methods.length : methods.length];
        int count = 0;
        for (int i = 0; i < known.length; i++) {
            if (methods[i].isConstructor() == constructors && !methods[i].name.equals("<clinit>")) {
                known[count++] = methods[i];
            }
        }
        known = Arrays.copyOf(known, count);
        synchronized (this) {
            return constructors ? (declaredConstructors = known) : (declaredMethods = known);
        }
    }

    /** As code of this class would. Takes an internal name, or the descriptor of an array. */
    public Class<?> load(String className) {
        return Loaders.load(className, type.getClassLoader());
    }

    /** Likewise, for any field descriptor or "V". */
    public Class<?> loadDescriptor(String descriptor) {
        return Loaders.loadDescriptor(descriptor, type.getClassLoader());
    }

    public Class<?> nestHost() {
        Class<?> host = nestHost;
        return host != null ? host : (nestHost = Access.findNestHost(this));
    }

    public Resolver resolver() {
        Resolver known = resolver;
        return known != null ? known : newResolver();
    }

    private synchronized Resolver newResolver() {
        return resolver != null ? resolver : (resolver = new Resolver(this));
    }

    /** Verifies and prepares the class, unless that has been done. */
    public void link() {
        if (!isLinked) {
            Preparation.link(this);
        }
    }

    /** Returns false if this thread is still in the initialiser. */
    public boolean initialize() {
        if (!ClassPatch.of(type).initialized) {
            boolean wasLinking = Linking.set(false);
            try {
                ClassInitialization.initialize(type);
            } finally {
                Linking.set(wasLinking);
            }
        }
        return ClassPatch.of(type).initialized;
    }

    private static int hashOf(LinkedMethod method) {
        return (int)(Intrinsics.addressOf(method) * 0x9E3779B97F4A7C15L >>> 40);
    }

    /** What an instance of this class runs for the method. Throws if there is no such thing. */
    @RunsOften
    public Selection select(LinkedMethod resolved) {
        Selection[] table = selections;
        for (int i = hashOf(resolved);; i++) {
            Selection known = table[i & table.length - 1];
            if (known == null) {
                return selectFirstTime(resolved);
            }
            if (known.resolved == resolved) {
                return known;
            }
        }
    }

    private Selection selectFirstTime(LinkedMethod resolved) {
        boolean wasLinking = Linking.set(true);
        try {
            return remember(new Selection(
                    ImageLinks.shorten(ClassRecords.of(type)), resolved, Lookups.select(this, resolved)));
        } finally {
            Linking.set(wasLinking);
        }
    }

    /** Readers take no lock, and at worst miss an entry and add it again. */
    private synchronized Selection remember(Selection selection) {
        Selection[] table = selections;
        if (2 * ++selectionCount > table.length) {
            table = new Selection[4 * table.length];
            for (Selection each : selections) {
                if (each != null) {
                    insert(table, each);
                }
            }
        }
        insert(table, selection);
        selections = table;
        return selection;
    }

    private static void insert(Selection[] table, Selection selection) {
        int i = hashOf(selection.resolved);
        while (table[i & table.length - 1] != null) {
            i++;
        }
        table[i & table.length - 1] = selection;
    }
}
