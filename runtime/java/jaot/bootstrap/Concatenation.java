package jaot.bootstrap;

import jaot.abi.Intrinsics;
import jaot.annotation.RunsOften;
import jaot.classfile.ConstantPool;
import jaot.classfile.Descriptors;
import jaot.interpreter.Routine;
import jaot.interpreter.Values;

/** What StringConcatFactory.makeConcatWithConstants would link. */
final class Concatenation implements Routine {
    // In a recipe, these stand for the next argument and the next constant.
    private static final char ARGUMENT = '\1';
    private static final char CONSTANT = '\2';

    private final String kinds;
    /** The text before each argument, and that after the last. */
    private final String[] pieces;

    private Concatenation(String kinds, String[] pieces) {
        this.kinds = kinds;
        this.pieces = pieces;
    }

    /** Null if the site is unusual. */
    static Routine link(CallSites.Site site) {
        if (!site.has(0, ConstantPool.STRING) || !site.descriptor().endsWith(")Ljava/lang/String;")) {
            return null;
        }
        String kinds = Descriptors.kindsOf(site.descriptor());
        String[] pieces = new String[kinds.length()];
        String recipe = site.pool().text(site.arguments()[0]);
        StringBuilder piece = new StringBuilder();
        int count = 0;
        int constants = 0;
        for (int i = 0; i < recipe.length(); i++) {
            char c = recipe.charAt(i);
            if (c == ARGUMENT && count + 1 < pieces.length) {
                pieces[count++] = piece.toString();
                piece.setLength(0);
            } else if (c == CONSTANT && site.has(constants + 1, ConstantPool.STRING)) {
                piece.append(site.constant(++constants));
            } else if (c == ARGUMENT || c == CONSTANT) {
                return null;
            } else {
                piece.append(c);
            }
        }
        pieces[count] = piece.toString();
        return count + 1 == pieces.length && constants + 1 == site.arguments().length
                ? new Concatenation(kinds, pieces)
                : null;
    }

    @Override
    @RunsOften
    public long call(long arguments) {
        StringBuilder text = new StringBuilder().append(pieces[0]);
        for (int i = 1; i < pieces.length; i++) {
            long bits = Values.argument(arguments, i - 1);
            switch (kinds.charAt(i - 1)) {
            case 'I', 'S', 'B' -> text.append((int)bits);
            case 'J' -> text.append(bits);
            case 'C' -> text.append((char)bits);
            default -> {
                Object value = Values.box(kinds.charAt(i - 1), bits);
                text.append(value == null ? null : value.toString());
            }
            }
            text.append(pieces[i]);
        }
        // Even an empty result must be a new string.
        return Intrinsics.addressOf(text.isEmpty() ? new String() : text.toString());
    }
}
