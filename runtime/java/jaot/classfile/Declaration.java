package jaot.classfile;

/** A field, a method or a record component, as its class declares it. */
public final class Declaration {
    // The access flags that java.lang.reflect.Modifier does not show.
    public static final int SUPER = 0x0020;
    public static final int BRIDGE = 0x0040;
    public static final int VARARGS = 0x0080;
    public static final int SYNTHETIC = 0x1000;
    static final int ANNOTATION = 0x2000;
    public static final int ENUM = 0x4000;
    public static final int MODULE = 0x8000;

    public final int flags;
    public final String name;
    public final String descriptor;
    public final Attributes attributes;

    /** For a class that has no class file. */
    public Declaration(int flags, String name, String descriptor) {
        this.flags = flags;
        this.name = name;
        this.descriptor = descriptor;
        attributes = Attributes.NONE;
    }

    /** Reads what follows the flags. */
    public Declaration(int flags, ConstantPool pool, ByteCursor in) {
        this.flags = flags;
        name = pool.utf8(in.u2());
        descriptor = pool.utf8(in.u2());
        attributes = new Attributes(pool, in);
    }
}
