package jaot.link;

import jaot.abi.Intrinsics;
import jaot.abi.Layout;
import jaot.abi.Raw;
import jaot.text.ModifiedUtf8;

/** Describes the fields of a new class to heap dumps, in the format of runtime/abi/Fields.h. */
final class FieldTables {
    private FieldTables() {}

    /** Returns the value for the record. */
    static int write(LinkedClass linked, long record) {
        byte[][] names = new byte[linked.fields.length][];
        int size = 1;
        for (int i = 0; i < names.length; i++) {
            names[i] = ModifiedUtf8.encode(linked.fields[i].name);
            size += 2 + Long.BYTES + names[i].length;
        }
        if (names.length == 0) {
            return 0;
        }
        long table = Arena.allocate(record, size);
        long next = table;
        for (int i = 0; i < names.length; i++) {
            next = writePlace(next, linked.fields[i]);
            for (int j = 0; names[i][j] != 0; j++) {
                Raw.putByte(next++, names[i][j]);
            }
            next++;
        }
        return ImageLinks.shorten(table);
    }

    /** Returns the address of the name. */
    private static long writePlace(long entry, LinkedField field) {
        Raw.putByte(entry, field.isStatic() ? Layout.FIELD_STATIC_IN_HEAP : Layout.FIELD_OF_INSTANCE);
        Raw.putByte(entry + 1, field.kind);
        long next = entry + 2;
        if (field.isStatic()) {
            Raw.putLong(next, Intrinsics.addressOf(field.owner.statics) + field.offset);
            return next + Long.BYTES;
        }
        for (int rest = field.offset; rest != 0; rest >>>= 7) {
            Raw.putByte(next++, rest < 0x80 ? rest : rest | 0x80);
        }
        return next;
    }
}
