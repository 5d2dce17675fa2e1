package jaot.bootstrap;

import jaot.classfile.ConstantPool;
import jaot.interpreter.Routine;
import jaot.link.LinkedMethod;
import java.lang.invoke.LambdaMetafactory;
import java.lang.invoke.MethodHandleInfo;

/** Reads a call site whose bootstrap method is one of LambdaMetafactory's. */
final class Lambdas {
    // The positions of the static arguments.
    private static final int ERASED_TYPE = 0;
    private static final int IMPLEMENTATION = 1;
    private static final int SPECIFIC_TYPE = 2;
    private static final int FLAGS = 3;

    private final CallSites.Site site;
    private final ConstantPool pool;
    private final LambdaClass lambda;

    private Lambdas(CallSites.Site site) {
        this.site = site;
        pool = site.pool();
        lambda = new LambdaClass(site.user().type, site.name(),
                Constants.classesOf(site.user(), site.descriptor()), signatureAt(ERASED_TYPE),
                signatureAt(SPECIFIC_TYPE));
    }

    /** Null if the site is unusual. */
    static Routine link(CallSites.Site site, boolean hasFlags) {
        if (!site.has(ERASED_TYPE, ConstantPool.METHOD_TYPE)
                || !site.has(IMPLEMENTATION, ConstantPool.METHOD_HANDLE)
                || !site.has(SPECIFIC_TYPE, ConstantPool.METHOD_TYPE)) {
            return null;
        }
        Lambdas reader = new Lambdas(site);
        int count = hasFlags ? reader.readFlags() : FLAGS;
        return count == site.arguments().length ? reader.define() : null;
    }

    private Class<?>[] signatureAt(int position) {
        return Constants.classesOf(site.user(), pool.text(site.arguments()[position]));
    }

    private int numberAt(int position) {
        return site.has(position, ConstantPool.INTEGER) ? (int)pool.bits(site.arguments()[position]) : -1;
    }

    /** Returns how many arguments altMetafactory would take, or -1 if one is of the wrong kind. */
    private int readFlags() {
        int flags = numberAt(FLAGS);
        int next = FLAGS + 1;
        for (int flag : new int[] {LambdaMetafactory.FLAG_MARKERS, LambdaMetafactory.FLAG_BRIDGES}) {
            boolean isMarker = flag == LambdaMetafactory.FLAG_MARKERS;
            int left = (flags & flag) != 0 ? numberAt(next++) : 0;
            for (; left > 0 && site.has(next, isMarker ? ConstantPool.CLASS : ConstantPool.METHOD_TYPE);
                    left--, next++) {
                if (isMarker) {
                    lambda.addInterface((Class<?>)site.constant(next));
                } else {
                    lambda.addBridge(signatureAt(next));
                }
            }
            if (left != 0) {
                return -1;
            }
        }
        lambda.isSerializable = (flags & LambdaMetafactory.FLAG_SERIALIZABLE) != 0;
        return flags < 0 ? -1 : next;
    }

    /** The types of what the implementation takes, the receiver first, and then that of what it gives. */
    private Class<?>[] signatureOf(LinkedMethod implementation, int reference) {
        Class<?>[] declared = Constants.classesOf(site.user(), pool.memberDescriptor(reference));
        Class<?> named = site.user().resolver().classAt(pool.first(reference));
        if (implementation.isConstructor()) {
            declared[declared.length - 1] = named;
        }
        if (implementation.isConstructor() || implementation.isStatic()) {
            return declared;
        }
        Class<?>[] all = new Class<?>[1 + declared.length];
        all[0] = named;
        System.arraycopy(declared, 0, all, 1, declared.length);
        return all;
    }

    private Routine define() {
        int kind = pool.first(site.arguments()[IMPLEMENTATION]);
        int reference = pool.second(site.arguments()[IMPLEMENTATION]);
        if (kind < MethodHandleInfo.REF_invokeVirtual) {
            return null;
        }
        LinkedMethod implementation = site.user().resolver().methodAt(reference);
        return lambda.define(implementation, kind, signatureOf(implementation, reference));
    }
}
