package jaot.xslt;

/** The kinds of a method's parameters and result, and how many slots the parameters take. */
record Signature(char[] parameters, char result, int width) {
    static Signature of(String descriptor) {
        StringBuilder kinds = new StringBuilder();
        int width = 0;
        int at = 1;
        while (descriptor.charAt(at) != ')') {
            kinds.append(descriptor.charAt(at));
            width += Slots.widthOf(descriptor.charAt(at));
            while (descriptor.charAt(at) == '[') {
                at++;
            }
            at = descriptor.charAt(at) == 'L' ? descriptor.indexOf(';', at) + 1 : at + 1;
        }
        return new Signature(kinds.toString().toCharArray(), descriptor.charAt(at + 1), width);
    }

    Object[] box(Slots slots, int first) {
        Object[] arguments = new Object[parameters.length];
        for (int i = 0, slot = first; i < arguments.length; slot += Slots.widthOf(parameters[i++])) {
            arguments[i] = slots.boxed(slot, parameters[i]);
        }
        return arguments;
    }

    void unbox(Slots slots, int first, Object[] arguments) {
        for (int i = 0, slot = first; i < arguments.length; slot += Slots.widthOf(parameters[i++])) {
            slots.unbox(slot, parameters[i], arguments[i]);
        }
    }
}
