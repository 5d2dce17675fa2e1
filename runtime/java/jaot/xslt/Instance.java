package jaot.xslt;

/** The class of an interpreted object, and the fields that this class declares. */
final class Instance extends Slots {
    final SheetClass type;

    Instance(SheetClass type) {
        super(type.fieldCount());
        this.type = type;
    }
}
