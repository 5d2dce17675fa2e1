package jdk.jfr;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(Event.class)
final class EventPatch {
    @Replace("Only HotSpot lets the classes of EventFactory override this final method.")
    void set(int index, Object value) {
        set$field(index, value);
    }

    /** Those classes override this instead. The name keeps a program from doing so by accident. */
    protected void set$field(int index, Object value) {}
}
