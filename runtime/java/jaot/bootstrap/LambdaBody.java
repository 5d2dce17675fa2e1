package jaot.bootstrap;

import jaot.abi.Intrinsics;
import jaot.abi.Raw;
import jaot.annotation.RunsOften;
import jaot.interpreter.Routine;
import jaot.interpreter.Slots;
import jaot.interpreter.Values;
import jaot.link.LinkedClass;
import jaot.link.LinkedField;
import jaot.link.LinkedMethod;
import jaot.objects.Allocation;

/** The method of a lambda. It passes the captured values and its arguments to the implementation. */
final class LambdaBody implements Routine {
    private final LinkedMethod implementation;
    private final boolean selects;
    private final boolean constructs;
    private final Conversion[] parameters;
    private final Conversion result;
    /** Set once the class exists. */
    LinkedField[] captured;

    LambdaBody(LinkedMethod implementation, boolean selects, Conversion[] parameters, Conversion result) {
        this.implementation = implementation;
        this.selects = selects;
        this.parameters = parameters;
        this.result = result;
        constructs = implementation.isConstructor();
    }

    @Override
    @RunsOften
    public long call(long arguments) throws Throwable {
        Object lambda = Values.reference(arguments, 0);
        long mark = Slots.top();
        long passed = Slots.push((constructs ? 1 : 0) + captured.length + parameters.length);
        try {
            if (constructs || implementation.isStatic()) {
                implementation.owner.initialize();
            }
            long next = passed;
            Object made = constructs ? Allocation.newInstance(implementation.owner.type) : null;
            if (constructs) {
                Raw.putLong(next, Intrinsics.addressOf(made));
                next += Slots.SIZE;
            }
            for (int i = 0; i < captured.length; i++, next += Slots.SIZE) {
                Raw.putLong(next, captured[i].read(lambda));
            }
            for (int i = 0; i < parameters.length; i++, next += Slots.SIZE) {
                Raw.putLong(next, parameters[i].apply(Values.argument(arguments, 1 + i)));
            }
            long bits = targetFor(passed).call(passed);
            return result.apply(constructs ? Intrinsics.addressOf(made) : bits);
        } finally {
            Slots.popTo(mark);
        }
    }

    private LinkedMethod targetFor(long passed) {
        if (implementation.isStatic()) {
            return implementation;
        }
        Class<?> receiver = Values.reference(passed, 0).getClass();
        return selects ? LinkedClass.of(receiver).select(implementation).target : implementation;
    }
}
