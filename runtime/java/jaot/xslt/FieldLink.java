package jaot.xslt;

import java.lang.reflect.Field;

/** What a field instruction is linked to. Its operands are on the frame's stack. */
sealed interface FieldLink {
    void get(Frame frame) throws IllegalAccessException;

    void put(Frame frame) throws IllegalAccessException;

    /** `statics` is null for an instance field. */
    record Interpreted(Slots statics, int slot, int width) implements FieldLink {
        @Override
        public void get(Frame frame) {
            Slots holder = popHolder(frame);
            frame.copy(frame.top, holder, slot);
            frame.top += width;
        }

        @Override
        public void put(Frame frame) {
            frame.top -= width;
            int value = frame.top;
            popHolder(frame).copy(slot, frame, value);
        }

        private Slots popHolder(Frame frame) {
            return statics != null ? statics : ((Shell)frame.pop()).instance();
        }
    }

    record Compiled(Field field, boolean isStatic, char kind) implements FieldLink {
        @Override
        public void get(Frame frame) throws IllegalAccessException {
            Object value = field.get(isStatic ? null : frame.pop());
            frame.unbox(frame.top, kind, value);
            frame.top += Slots.widthOf(kind);
        }

        @Override
        public void put(Frame frame) throws IllegalAccessException {
            frame.top -= Slots.widthOf(kind);
            Object value = frame.boxed(frame.top, kind);
            field.set(isStatic ? null : frame.pop(), value);
        }
    }
}
