package jaot.xslt;

/** What `new` pushes. The object is made when a compiled constructor is called, and then takes its place. */
final class Uninitialized {
    /** Null for a compiled class. */
    final SheetClass type;
    Object initialized;

    Uninitialized(SheetClass type) {
        this.type = type;
    }
}
