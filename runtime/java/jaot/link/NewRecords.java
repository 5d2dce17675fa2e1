package jaot.link;

import jaot.abi.Intrinsics;
import jaot.abi.Layout;
import jaot.abi.Raw;
import jaot.objects.ClassRecords;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;

/**
 * Makes the abi::ClassRecord of a class at run time. Its tables have only the slots that compiled code
 * uses. A slot that the class may have changed gets the thunk that selects.
 */
public final class NewRecords {
    private static final long WORD = Long.BYTES;

    /**
     * Rows overlap and are never freed, so classes that can be unloaded share one for each set of
     * interfaces.
     */
    private static final HashMap<HashSet<Class<?>>, Long> SHARED_ROWS = new HashMap<>();

    private NewRecords() {}

    static void install(LinkedClass linked, Class<?> superclass) {
        long inherited = ClassRecords.of(superclass);
        linked.tableSize = linked.isInterface() ? 0 : LinkedClass.of(superclass).tableSize;
        ArrayList<LinkedMethod> overridden = findOverridden(linked, superclass);
        long size = Layout.RECORD_TABLE + linked.tableSize * WORD;
        boolean canBeUnloaded = linked.isWeak || !BuiltInLoaders.isBuiltIn(linked.type.getClassLoader());
        long record = Arena.allocateRecord(size, canBeUnloaded);
        for (long offset = 0; offset < size; offset += WORD) {
            Raw.putLong(record + offset, Raw.getLong(inherited + offset));
        }
        describe(linked, record, inherited, canBeUnloaded);
        for (LinkedMethod method : overridden) {
            Raw.putLong(record + Layout.RECORD_TABLE + ImageLinks.slotOf(method.link) * WORD,
                    ImageLinks.selectorOf(method.link));
        }
        ClassPatch.of(linked.type).record = record;
        addInterfaces(linked, record);
    }

    /** The methods with a slot that have the name and the descriptor of one that the class declares. */
    private static ArrayList<LinkedMethod> findOverridden(LinkedClass linked, Class<?> superclass) {
        ArrayList<LinkedMethod> overridden = new ArrayList<>();
        for (LinkedMethod method : linked.methods) {
            if (method.is(Modifier.STATIC | Modifier.PRIVATE) || method.isConstructor()) {
                continue;
            }
            for (LinkedClass owner = LinkedClass.of(superclass); owner != null; owner = owner.superclass()) {
                LinkedMethod other = owner.findMethod(method.name, method.descriptor);
                if (other != null && !other.isStatic()) {
                    Access.checkOverride(linked, other);
                    if (other.hasSlot() && !linked.isInterface()) {
                        overridden.add(other);
                    }
                }
            }
        }
        return overridden;
    }

    /** As on HotSpot, a finalizer that only returns does not count. */
    private static boolean declaresFinalizer(LinkedClass type) {
        LinkedMethod method = type.findMethod("finalize", "()V");
        return method != null && !type.isInterface() && !method.is(Modifier.STATIC | Modifier.ABSTRACT)
                && (!method.hasBytecode() || method.bytecode().length > 1);
    }

    private static void describe(LinkedClass linked, long record, long inherited, boolean canBeUnloaded) {
        String sourceFile = linked.file == null ? null : linked.file.attributes.text("SourceFile");
        int depth = Raw.getInt(inherited + Layout.RECORD_DEPTH) + 1;
        int flags = Raw.getInt(inherited + Layout.RECORD_FLAGS)
                    & ~(Layout.CLASS_HAS_UNNUMBERED | Layout.CLASS_CAN_BE_UNLOADED);
        flags |= canBeUnloaded ? Layout.CLASS_CAN_BE_UNLOADED | Layout.CLASS_HAS_REFERENCES : 0;
        for (LinkedField field : linked.fields) {
            flags |= field.kind == 'L' && !field.isStatic() ? Layout.CLASS_HAS_REFERENCES : 0;
        }
        flags |= declaresFinalizer(linked) ? Layout.CLASS_HAS_FINALIZER : 0;
        if (linked.isInterface()) {
            flags |= Layout.CLASS_IS_INTERFACE | Layout.CLASS_IS_UNNUMBERED;
        } else if (depth < Layout.DISPLAY_SIZE) {
            Raw.putInt(
                    record + Layout.RECORD_DISPLAY + (long)depth * Integer.BYTES, ImageLinks.shorten(record));
        }
        Raw.putInt(record + Layout.RECORD_FLAGS, flags);
        Raw.putLong(record + Layout.RECORD_MIRROR, Intrinsics.addressOf(linked.type));
        Raw.putLong(record + Layout.RECORD_SUPER, inherited);
        Raw.putLong(record + Layout.RECORD_NAME, Arena.allocateText(record, linked.type.getName()));
        Raw.putLong(record + Layout.RECORD_SOURCE_FILE,
                sourceFile == null ? 0 : Arena.allocateText(record, sourceFile));
        Raw.putInt(record + Layout.RECORD_INSTANCE_SIZE, linked.instanceSize);
        Raw.putInt(record + Layout.RECORD_DEPTH, depth);
        Raw.putInt(record + Layout.RECORD_FIELDS, FieldTables.write(linked, record));
    }

    private static void addInterfaces(LinkedClass linked, long record) {
        ArrayList<Class<?>> numbered = new ArrayList<>();
        ArrayList<Class<?>> unnumbered = new ArrayList<>();
        for (Class<?> each : Lookups.allInterfaces(linked.type)) {
            (LinkedClass.ifNew(each) == null ? numbered : unnumbered).add(each);
        }
        if (!unnumbered.isEmpty()) {
            long list = Arena.allocate(record, (unnumbered.size() + 1) * WORD);
            for (int i = 0; i < unnumbered.size(); i++) {
                Raw.putLong(list + i * WORD, ClassRecords.of(unnumbered.get(i)));
            }
            Raw.putLong(record - WORD, list);
            Raw.putInt(record + Layout.RECORD_FLAGS,
                    Raw.getInt(record + Layout.RECORD_FLAGS) | Layout.CLASS_HAS_UNNUMBERED);
        }
        // Without any, the superclass has none either, and its empty row serves.
        if (!numbered.isEmpty()) {
            Raw.putLong(record + Layout.RECORD_INTERFACES, Unloading.canUnload(linked.type)
                                                                   ? sharedRow(numbered)
                                                                   : newRow(numbered, !linked.isInterface()));
        }
    }

    private static long sharedRow(ArrayList<Class<?>> interfaces) {
        HashSet<Class<?>> key = new HashSet<>(interfaces);
        synchronized (SHARED_ROWS) {
            Long row = SHARED_ROWS.get(key);
            if (row == null) {
                SHARED_ROWS.put(key, row = newRow(interfaces, true));
            }
            return row;
        }
    }
    private static int idOf(Class<?> numbered) {
        return Raw.getInt(ClassRecords.of(numbered) + Layout.RECORD_INTERFACE_ID);
    }

    private static long newRow(ArrayList<Class<?>> interfaces, boolean hasMethods) {
        int[] ids = new int[interfaces.size()];
        for (int i = 0; i < ids.length; i++) {
            ids[i] = idOf(interfaces.get(i));
        }
        long row = Rows.allocate(ids);
        for (int i = 0; i < ids.length; i++) {
            long entry = row + ids[i] * Layout.ROW_ENTRY_SIZE;
            Raw.putInt(entry, ImageLinks.shorten(ClassRecords.of(interfaces.get(i))));
            long link = ImageLinks.of(interfaces.get(i));
            if (hasMethods && ImageLinks.tableSize(link) != 0) {
                Raw.putInt(entry + Layout.ROW_ENTRY_METHODS, ImageLinks.shorten(newSelectors(link)));
            }
        }
        return row;
    }

    private static long newSelectors(long link) {
        long table = Arena.allocate(Arena.FOR_GOOD, ImageLinks.tableSize(link) * WORD);
        for (int position = ImageLinks.methodCount(link); position-- != 0;) {
            long method = ImageLinks.methodLink(link, position);
            if (ImageLinks.slotOf(method) != Layout.NO_SLOT) {
                Raw.putLong(table + ImageLinks.slotOf(method) * WORD, ImageLinks.selectorOf(method));
            }
        }
        return table;
    }

    /** Once a thunk has selected compiled code for an interface, later calls need not go through it. */
    public static void shortCut(LinkedClass receiver, Selection selection) {
        LinkedMethod declared = selection.resolved;
        if (receiver.link == 0 && selection.target.code != 0 && declared.owner.isInterface()
                && !Unloading.canUnload(receiver.type)) {
            long entry = Raw.getLong(ClassRecords.of(receiver.type) + Layout.RECORD_INTERFACES)
                         + idOf(declared.owner.type) * Layout.ROW_ENTRY_SIZE;
            long table = ImageLinks.expand(Raw.getInt(entry + Layout.ROW_ENTRY_METHODS));
            Raw.putLong(table + ImageLinks.slotOf(declared.link) * WORD, selection.target.code);
        }
    }
}
