package jaot.classfile;

import java.util.ArrayList;

/** The code of a method (JVMS 4.7.3). */
public final class CodeAttribute {
    private static final int MAX_LENGTH = 0xFFFF;

    /**
     * Its range counts bytes in a CodeAttribute, and instructions in Instructions. A type of 0 catches all.
     */
    public record Handler(int start, int end, int target, int catchType) {}

    /** An entry of a table of local variables. */
    public record Variable(int start, int end, String name, String descriptor, int slot) {
        /** What identifies the variable in both kinds of table. */
        Variable untyped() {
            return new Variable(start, end, name, null, slot);
        }
    }

    public final ConstantPool pool;
    public final int maxStack;
    public final int maxLocals;
    public final int length;
    final int start;
    final Handler[] handlers;
    public final Attributes attributes;

    /** The method must have code. */
    public CodeAttribute(ConstantPool pool, Declaration method) {
        ByteCursor in = method.attributes.find("Code");
        this.pool = pool;
        maxStack = in.u2();
        maxLocals = in.u2();
        length = in.s4();
        if (length <= 0 || length > MAX_LENGTH) {
            throw pool.error("Invalid method Code length " + length);
        }
        start = in.skip(length);
        handlers = new Handler[in.u2()];
        for (int i = 0; i < handlers.length; i++) {
            handlers[i] = new Handler(in.u2(), in.u2(), in.u2(), in.u2());
        }
        attributes = new Attributes(pool, in);
        if (in.remaining() != 0) {
            throw pool.error("Code segment has wrong length");
        }
    }

    public int byteAt(int index) {
        return pool.bytes[start + index] & 0xFF;
    }

    public int u2At(int index) {
        return ByteCursor.u2(pool.bytes, start + index);
    }

    /** Zero if it is unknown. */
    public int lineAt(int index) {
        int bestStart = 0;
        int bestLine = 0;
        for (ByteCursor in = attributes.find("LineNumberTable"); in != null;
                in = attributes.find("LineNumberTable", in.position)) {
            for (int left = in.u2(); left > 0; left--) {
                int from = in.u2();
                int line = in.u2();
                if (from == index) {
                    return line;
                }
                if (from < index && from >= bestStart) {
                    bestStart = from;
                    bestLine = line;
                }
            }
        }
        return bestLine;
    }

    public ArrayList<Variable> variables(String table) {
        ArrayList<Variable> variables = new ArrayList<>();
        for (ByteCursor in = attributes.find(table); in != null; in = attributes.find(table, in.position)) {
            for (int left = in.u2(); left > 0; left--) {
                int from = in.u2();
                variables.add(
                        new Variable(from, from + in.u2(), pool.utf8(in.u2()), pool.utf8(in.u2()), in.u2()));
            }
        }
        return variables;
    }
}
