package jaot.bootstrap;

import jaot.classfile.ConstantPool;
import jaot.classfile.Descriptors;
import jaot.interpreter.Routine;
import jaot.interpreter.Values;
import jaot.link.LinkedClass;
import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodType;
import java.lang.invoke.RunTimeLinks;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Links invokedynamic at run time. It does the work of javac's bootstrap methods itself, as the
 * compiler does, since they would be slow to start. Whatever is unusual or wrong about such a site is left to
 * the JDK's own method, which then gives the right error.
 */
public final class CallSites {
    /**
     * The site's name and descriptor, and the constants that follow them in the call of its bootstrap
     * method.
     */
    record Site(LinkedClass user, String name, String descriptor, int[] arguments) {
        ConstantPool pool() {
            return user.file.pool;
        }

        /** Whether there is such an argument, with this tag. */
        boolean has(int position, int tag) {
            return position < arguments.length && pool().tag(arguments[position]) == tag;
        }

        Object constant(int position) {
            return user.resolver().constantAt(arguments[position]);
        }
    }

    /** A site whose bootstrap method has run. */
    record Bootstrapped(CallSite site, String kinds) implements Routine {
        @Override
        public long call(long arguments) throws Throwable {
            Object result = RunTimeLinks.call(site, Values.boxAll(kinds, arguments, 0));
            return Values.unbox(kinds.charAt(kinds.length() - 1), result);
        }
    }

    private CallSites() {}

    /** A site that fails to link throws the same error each time that it runs. */
    public static Routine link(LinkedClass user, int index) {
        try {
            Routine known = linkKnown(user, index);
            return known != null ? known : linkAny(user, index);
        } catch (LinkageError error) {
            AtomicBoolean wasThrown = new AtomicBoolean();
            return arguments -> {
                // HotSpot remembers the message, and forgets the cause.
                throw wasThrown.getAndSet(true) && error instanceof BootstrapMethodError
                        ? new BootstrapMethodError(error.getMessage())
                        : error;
            };
        }
    }

    private static Routine linkKnown(LinkedClass user, int index) {
        ConstantPool pool = user.file.pool;
        int[] indices = user.file.bootstrapMethod(pool.first(index));
        int[] arguments = new int[indices.length - 1];
        System.arraycopy(indices, 1, arguments, 0, arguments.length);
        Site site = new Site(user, pool.memberName(index), pool.memberDescriptor(index), arguments);
        int bootstrap = pool.second(indices[0]);
        if (pool.first(indices[0]) != MethodHandleInfo.REF_invokeStatic) {
            return null;
        }
        return switch (pool.ownerName(bootstrap) + "." + pool.memberName(bootstrap)) {
            case "java/lang/invoke/LambdaMetafactory.metafactory" -> Lambdas.link(site, false);
            case "java/lang/invoke/LambdaMetafactory.altMetafactory" -> Lambdas.link(site, true);
            case "java/lang/invoke/StringConcatFactory.makeConcatWithConstants" -> Concatenation.link(site);
            case "java/lang/runtime/ObjectMethods.bootstrap" -> RecordMethods.link(site);
            case "java/lang/runtime/SwitchBootstraps.typeSwitch" -> Switches.link(site, false);
            case "java/lang/runtime/SwitchBootstraps.enumSwitch" -> Switches.link(site, true);
            default -> null;
        };
    }

    private static Routine linkAny(LinkedClass user, int index) {
        String descriptor = user.file.pool.memberDescriptor(index);
        MethodType type = Constants.methodType(user, descriptor);
        try {
            Object result = Constants.runBootstrapMethod(user, index, type);
            return new Bootstrapped(
                    RunTimeLinks.checkCallSite(result, type), Descriptors.kindsOf(descriptor));
        } catch (Throwable thrown) {
            throw Constants.failure(thrown);
        }
    }
}
