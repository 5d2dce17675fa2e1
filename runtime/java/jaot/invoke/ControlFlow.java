package jaot.invoke;

/** The combinators that choose, catch and repeat. The JDK has checked the types. */
public final class ControlFlow {
    private ControlFlow() {}

    /** One clause of a loop. Each part but `start` takes the variables, then the loop's arguments. */
    public static final class Clause {
        private final Code start;
        private final Code step;
        private final Code test;
        private final Code finish;
        private final boolean hasVariable;

        public Clause(Code start, Code step, Code test, Code finish, boolean hasVariable) {
            this.start = start;
            this.step = step;
            this.test = test;
            this.finish = finish;
            this.hasVariable = hasVariable;
        }
    }

    public static Code select(Code[] cases, Code fallback) {
        return arguments -> {
            int index = (Integer)arguments[0];
            return (index >= 0 && index < cases.length ? cases[index] : fallback).call(arguments);
        };
    }

    public static Code throwFirst() {
        return arguments -> {
            throw (Throwable)arguments[0];
        };
    }

    public static Code tryCatch(Code target, Class<?> caught, Code handler) {
        return arguments -> {
            try {
                return target.call(arguments.clone());
            } catch (Throwable thrown) {
                if (!caught.isInstance(thrown)) {
                    throw thrown;
                }
                return handler.call(Arguments.insertOne(arguments, 0, thrown));
            }
        };
    }

    public static Code tryFinally(Code target, Class<?> resultType, Code cleanup) {
        return arguments -> {
            Object result = Conversions.zero(resultType);
            Throwable failure = null;
            try {
                result = target.call(arguments.clone());
            } catch (Throwable thrown) {
                failure = thrown;
            }
            Object[] outcome =
                    resultType == void.class ? new Object[] {failure} : new Object[] {failure, result};
            result = cleanup.call(Arguments.insert(arguments, 0, outcome));
            if (failure != null) {
                throw failure;
            }
            return result;
        };
    }

    public static Code loop(Clause[] clauses) {
        return arguments -> {
            Object[] state = arguments;
            int variable = 0;
            for (Clause clause : clauses) {
                Object value = clause.start.call(arguments.clone());
                if (clause.hasVariable) {
                    state = Arguments.insertOne(state, variable++, value);
                }
            }
            return repeat(clauses, state);
        };
    }

    private static Object repeat(Clause[] clauses, Object[] state) throws Throwable {
        while (true) {
            int variable = 0;
            for (Clause clause : clauses) {
                Object value = clause.step.call(state.clone());
                if (clause.hasVariable) {
                    state[variable++] = value;
                }
                if (!(Boolean)clause.test.call(state.clone())) {
                    return clause.finish.call(state);
                }
            }
        }
    }
}
