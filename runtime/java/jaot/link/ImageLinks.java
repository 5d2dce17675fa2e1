package jaot.link;

import jaot.abi.Intrinsics;
import jaot.abi.Layout;
import jaot.abi.Raw;
import jaot.annotation.CFunction;
import jaot.classfile.Declaration;
import jaot.objects.ClassRecords;
import jaot.posix.Memory;
import jaot.text.ModifiedUtf8;

/** Reads what the compiler has recorded of the image's classes. runtime/abi/Links.h has the layout. */
public final class ImageLinks {
    /** By the index of the abi::MethodLink, for those that a thunk has asked for. */
    private static LinkedMethod[] methods;

    private ImageLinks() {}

    /** The address that an abi::ImageAddress stands for. */
    public static long expand(int imageAddress) {
        return Raw.getLong(image() + Layout.IMAGE_BASE) + imageAddress;
    }

    public static int shorten(long address) {
        return (int)(address - Raw.getLong(image() + Layout.IMAGE_BASE));
    }

    static int interfaceCount() {
        return Raw.getInt(image() + Layout.IMAGE_INTERFACE_COUNT);
    }

    /** The address of the abi::ClassLink of a class that is in the image. */
    static long of(Class<?> type) {
        int wanted = shorten(ClassRecords.of(type));
        long links = Raw.getLong(image() + Layout.IMAGE_CLASS_LINKS);
        int low = 0;
        for (int high = Raw.getInt(image() + Layout.IMAGE_CLASS_LINK_COUNT); high - low > 1;) {
            int middle = low + high >>> 1;
            if (Raw.getInt(links + middle * Layout.CLASS_LINK_SIZE) <= wanted) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return links + low * Layout.CLASS_LINK_SIZE;
    }

    static boolean hasClassFile(long link) {
        return Raw.getByte(link + Layout.CLASS_LINK_HAS_CLASS_FILE) != 0;
    }

    static int tableSize(long link) {
        return Raw.getInt(link + Layout.CLASS_LINK_TABLE_SIZE);
    }

    static Object statics(long link) {
        return Intrinsics.objectAt(Memory.followRelative(link + Layout.CLASS_LINK_STATICS));
    }

    static Class<?> trigger(long link) {
        return ClassRecords.mirror(expand(Raw.getInt(link + Layout.CLASS_LINK_TRIGGER)));
    }

    /** It may have Layout.DEFERRED_FIELD_BIT. */
    static int fieldOffset(long link, int index) {
        return Raw.getInt(Memory.followRelative(link + Layout.CLASS_LINK_FIELD_OFFSETS) + 4L * index);
    }

    static Declaration[] addedFields(long link) {
        return added(link, 0, Raw.getChar(link + Layout.CLASS_LINK_ADDED_FIELD_COUNT));
    }

    static Declaration[] addedMethods(long link) {
        return added(link, Raw.getChar(link + Layout.CLASS_LINK_ADDED_FIELD_COUNT),
                Raw.getChar(link + Layout.CLASS_LINK_ADDED_METHOD_COUNT));
    }

    private static Declaration[] added(long link, int first, int count) {
        Declaration[] members = new Declaration[count];
        for (int i = 0; i < count; i++) {
            long member = Memory.followRelative(link + Layout.CLASS_LINK_ADDED)
                          + (first + i) * Layout.ADDED_MEMBER_SIZE;
            members[i] = new Declaration(Raw.getInt(member + Layout.ADDED_MEMBER_FLAGS), textAt(member),
                    textAt(member + Layout.ADDED_MEMBER_DESCRIPTOR));
        }
        return members;
    }

    private static String textAt(long relative) {
        return ModifiedUtf8.decode(Memory.followRelative(relative));
    }

    static int methodCount(long link) {
        return Raw.getInt(link + Layout.CLASS_LINK_METHOD_COUNT);
    }

    /** The address of one of the class's abi::MethodLinks. */
    static long methodLink(long link, int position) {
        return methodLink(Raw.getInt(link + Layout.CLASS_LINK_FIRST_METHOD) + position);
    }

    private static long methodLink(int index) {
        return Raw.getLong(image() + Layout.IMAGE_METHOD_LINKS) + index * Layout.METHOD_LINK_SIZE;
    }

    static int indexOf(long methodLink) {
        return Raw.getChar(methodLink + Layout.METHOD_LINK_INDEX);
    }

    static int slotOf(long methodLink) {
        return Raw.getChar(methodLink + Layout.METHOD_LINK_SLOT);
    }

    static long codeOf(long methodLink) {
        return Memory.followRelative(methodLink + Layout.METHOD_LINK_CODE);
    }

    static long selectorOf(long methodLink) {
        return Memory.followRelative(methodLink + Layout.METHOD_LINK_SELECTOR);
    }

    /** Threads that race here store the same methods, at worst in an array that is then dropped. */
    public static LinkedMethod method(int index) {
        LinkedMethod[] known = methods;
        if (known == null) {
            methods = known = new LinkedMethod[Raw.getInt(image() + Layout.IMAGE_METHOD_LINK_COUNT)];
        }
        if (known[index] == null) {
            long link = methodLink(index);
            known[index] =
                    LinkedClass.of(ClassRecords.mirror(expand(Raw.getInt(link)))).methods[indexOf(link)];
        }
        return known[index];
    }

    @CFunction("jaot_image_address") private static native long image();
}
