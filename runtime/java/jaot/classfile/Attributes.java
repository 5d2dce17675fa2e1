package jaot.classfile;

/** The attributes of a class, a member or some code, read in place. */
public final class Attributes {
    public static final Attributes NONE = new Attributes();

    private final ConstantPool pool;
    private final int start;
    final int count;

    private Attributes() {
        pool = null;
        start = 0;
        count = 0;
    }

    /** Moves the cursor past them. */
    public Attributes(ConstantPool pool, ByteCursor in) {
        this.pool = pool;
        count = in.u2();
        start = in.position;
        for (int i = 0; i < count; i++) {
            pool.offsetOf(in.u2(), ConstantPool.UTF8);
            in.skip(in.s4());
        }
    }

    /** The contents of the first attribute of this name, or null. */
    public ByteCursor find(String name) {
        return find(name, 0);
    }

    /** Likewise, among those whose contents start after this position. */
    public ByteCursor find(String name, int after) {
        for (int i = 0, at = start; i < count; i++) {
            int contents = at + 6;
            int end = contents + ByteCursor.s4(pool.bytes, at + 2);
            if (contents > after && pool.utf8(ByteCursor.u2(pool.bytes, at)).equals(name)) {
                return new ByteCursor(pool.bytes, contents, end);
            }
            at = end;
        }
        return null;
    }

    /** Null if there is no such attribute. */
    public byte[] copyOf(String name) {
        ByteCursor in = find(name);
        return in == null ? null : in.copyRest();
    }

    /** For an attribute that is the index of a text. Null if there is none. */
    public String text(String name) {
        ByteCursor in = find(name);
        return in == null ? null : pool.utf8(in.u2());
    }

    /** For an attribute that is a counted list of classes. Null if there is none. */
    public String[] classNames(String name) {
        ByteCursor in = find(name);
        if (in == null) {
            return null;
        }
        String[] names = new String[in.u2()];
        for (int i = 0; i < names.length; i++) {
            names[i] = pool.className(in.u2());
        }
        return names;
    }

    /** Whether a visible annotation has this descriptor. The attribute must be well formed. */
    public boolean hasAnnotation(String descriptor) {
        ByteCursor in = find("RuntimeVisibleAnnotations");
        for (int left = in == null ? 0 : in.u2(); left > 0; left--) {
            if (pool.utf8(in.u2()).equals(descriptor)) {
                return true;
            }
            skipElements(in, true);
        }
        return false;
    }

    /** JVMS 4.7.16.1. */
    private static void skipElements(ByteCursor in, boolean areNamed) {
        for (int left = in.u2(); left > 0; left--) {
            in.skip(areNamed ? 2 : 0);
            int tag = in.u1();
            in.skip(tag == '[' ? 0 : tag == 'e' ? 4 : 2);
            if (tag == '[' || tag == '@') {
                skipElements(in, tag == '@');
            }
        }
    }
}
