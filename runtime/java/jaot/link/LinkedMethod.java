package jaot.link;

import jaot.abi.Layout;
import jaot.abi.Raw;
import jaot.annotation.RunsOften;
import jaot.classfile.CodeAttribute;
import jaot.classfile.Declaration;
import jaot.classfile.Descriptors;
import jaot.interpreter.CompiledCalls;
import jaot.interpreter.Interpreter;
import jaot.interpreter.Routine;
import jaot.interpreter.TranslatedCode;
import jaot.interpreter.Translator;
import jaot.interpreter.Values;
import jaot.jni.JdkLibraries;
import jaot.jni.NativeRoutine;
import jaot.objects.Allocation;
import java.lang.reflect.Modifier;
import java.util.Objects;

/** A method, with the way to run it: compiled code, translated bytecode, or a routine. */
public final class LinkedMethod extends LinkedMember implements Routine {
    /** Among the owner's methods. */
    public final int index;
    /** The address of the abi::MethodLink, or zero. */
    final long link;
    /** Zero unless it is compiled. */
    public final long code;
    /** The same, but zero unless Raw.callNarrow can call it. */
    public final long narrowCode;
    /** Null until the bytecode has first run. */
    public TranslatedCode translated;
    /** For a method that has neither code nor bytecode. */
    public Routine body;
    private final boolean isConstructor;
    private String kinds;

    LinkedMethod(LinkedClass owner, Declaration declaration, int index, long link) {
        super(owner, declaration);
        this.index = index;
        this.link = link;
        isConstructor = name.equals("<init>");
        code = link == 0 ? 0 : ImageLinks.codeOf(link);
        narrowCode = code != 0 && CompiledCalls.isNarrow(kinds()) ? code : 0;
    }

    /** The kind of each argument, the receiver first, and then that of the result. */
    public String kinds() {
        String known = kinds;
        if (known == null) {
            known = Descriptors.kindsOf(descriptor);
            kinds = known = isStatic() ? known : "L".concat(known);
        }
        return known;
    }

    public boolean isConstructor() {
        return isConstructor;
    }

    /** Whether a call may select another method. */
    public boolean isOverridable() {
        return !is(Modifier.STATIC | Modifier.PRIVATE | Modifier.FINAL) && !isConstructor()
                && !Modifier.isFinal(owner.flags);
    }

    boolean hasSlot() {
        return link != 0 && ImageLinks.slotOf(link) != Layout.NO_SLOT;
    }

    public boolean hasBytecode() {
        return attributes().find("Code") != null;
    }

    public CodeAttribute bytecode() {
        return new CodeAttribute(owner.file.pool, declaration);
    }

    /** JVMS 2.9.3. */
    public boolean isPolymorphic() {
        return is(Modifier.NATIVE) && is(Declaration.VARARGS)
                && (owner.name.equals("java/lang/invoke/MethodHandle")
                        || owner.name.equals("java/lang/invoke/VarHandle"));
    }

    /** As a JVM's errors name it: "'void p.C.name(int)'". */
    public String quoted() {
        return "'" + Descriptors.describeMethod(owner.type.getName() + ".", name, descriptor) + "'";
    }

    /** Selects nothing and initialises nothing. */
    @Override
    @RunsOften
    public long call(long arguments) throws Throwable {
        if (narrowCode != 0) {
            return Raw.callNarrow(narrowCode, arguments);
        }
        if (code != 0) {
            return CompiledCalls.call(code, kinds(), arguments);
        }
        if (translated == null && body == null) {
            boolean wasLinking = Linking.set(true);
            try {
                prepare();
            } finally {
                Linking.set(wasLinking);
            }
        }
        TranslatedCode bytecode = translated;
        return bytecode != null ? Interpreter.call(bytecode, arguments) : body.call(arguments);
    }

    private void prepare() {
        if (hasBytecode()) {
            owner.link();
            translated = Translator.translate(this);
        } else if (is(Modifier.ABSTRACT)) {
            throw new AbstractMethodError(quoted());
        } else if (isPolymorphic()) {
            throw new UnsupportedOperationException(
                    "cannot reflectively invoke " + owner.type.getSimpleName());
        } else if (!owner.isTrusted || JdkLibraries.serves(owner.type.getModule())) {
            body = new NativeRoutine(this);
        } else if (matches("registerNatives", "()V") || matches("initIDs", "()V")) {
            // These only tell a JVM where the natives and their fields are.
            body = arguments -> 0;
        } else {
            throw new UnsatisfiedLinkError(quoted());
        }
    }

    /** What a virtual call of this instance method runs. */
    @RunsOften
    public LinkedMethod selectFor(Object receiver) {
        return receiver.getClass() == owner.type || !isOverridable()
                ? this
                : LinkedClass.of(receiver.getClass()).select(this).target;
    }

    /**
     * For handles and JNI. Each primitive is in the box of exactly its type, and so is the result. Unless the
     * call is exact, the receiver selects the method, and a constructor makes and returns a new object.
     */
    @RunsOften
    public Object invoke(Object receiver, Object[] arguments, boolean isExact) {
        boolean allocates = isConstructor() && !isExact;
        if (allocates || isStatic()) {
            owner.initialize();
        }
        Object self = allocates ? Allocation.newInstance(owner.type) : receiver;
        LinkedMethod target = isExact || isStatic() ? this : selectFor(self);
        Object result = Values.callBoxed(
                target, kinds(), isStatic() ? null : Objects.requireNonNull(self), arguments);
        return allocates ? self : result;
    }
}
