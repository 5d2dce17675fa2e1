package jaot.verify;

import jaot.classfile.Instructions;
import jaot.classfile.Opcodes;
import jaot.classfile.ParsedClass;
import jaot.link.LinkedClass;
import jaot.link.LinkedMethod;

/**
 * Verifies a class that is linked at run time (JVMS 4.10), with the verdicts of compiler/model/verify. The
 * interpreter's slots have no types, so nothing else stands between bad bytecode and a crash.
 */
public final class Verifier {
    private Verifier() {}

    /** As on HotSpot, one bad method makes the whole class unusable. */
    public static void verify(LinkedClass type) {
        int version = type.file.version;
        try {
            verifyMethods(type, version < ParsedClass.JAVA_6);
        } catch (VerifyError refusal) {
            // Stack maps may be absent or wrong in this one version, but must still be well formed.
            if (version != ParsedClass.JAVA_6) {
                throw refusal;
            }
            verifyMethods(type, true);
        }
    }

    private static void verifyMethods(LinkedClass type, boolean infers) {
        Types types = new Types(type, infers);
        for (LinkedMethod method : type.methods) {
            if (method.hasBytecode()) {
                MethodCheck check = new MethodCheck(types, method, decode(method));
                check.require(!check.code.hasUncleanPadding || type.file.version >= ParsedClass.JAVA_7,
                        "Nonzero padding byte in lookupswitch or tableswitch");
                if (infers) {
                    new Inference(check).run();
                } else {
                    new StackMaps(check).run();
                }
            }
        }
    }

    private static Instructions decode(LinkedMethod method) {
        try {
            return new Instructions(method.bytecode());
        } catch (VerifyError refusal) {
            throw new VerifyError(refusal.getMessage() + MethodCheck.placeOf(method));
        }
    }

    /**
     * For each instruction to which a subroutine can return, the size in slots of each operand there, as a
     * string of ones and twos. Null for the other instructions.
     */
    public static String[] operandsAfterSubroutines(LinkedMethod method, Instructions code) {
        Inference inference = new Inference(new MethodCheck(new Types(method.owner, true), method, code));
        inference.run();
        String[] shapes = new String[code.count];
        for (int number = 1; number < shapes.length; number++) {
            Inference.State state = inference.states[number];
            if (state != null && code.opcodes[number - 1] == Opcodes.JSR) {
                StringBuilder shape = new StringBuilder();
                for (int i = 0; i < state.stack.length; i += Types.isWide(state.stack[i]) ? 2 : 1) {
                    shape.append(Types.isWide(state.stack[i]) ? '2' : '1');
                }
                shapes[number] = shape.toString();
            }
        }
        return shapes;
    }
}
