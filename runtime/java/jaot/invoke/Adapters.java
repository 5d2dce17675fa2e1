package jaot.invoke;

import java.lang.reflect.Array;

/**
 * The combinators that change the arguments or the result of one call. The JDK has checked the types. For a
 * constant handle, compiler/metadata/HandleExpansion.cpp does the work of the records here in line.
 */
public final class Adapters {
    private Adapters() {}

    public record Constant(Object value) implements Code {
        @Override
        public Object call(Object[] arguments) {
            return value;
        }
    }

    public record Identity() implements Code {
        @Override
        public Object call(Object[] arguments) {
            return arguments[0];
        }
    }

    public record Insert(Code target, int position, Object[] values) implements Code {
        @Override
        public Object call(Object[] arguments) throws Throwable {
            return target.call(Arguments.insert(arguments, position, values));
        }
    }

    public record Drop(Code target, int position, int count) implements Code {
        @Override
        public Object call(Object[] arguments) throws Throwable {
            return target.call(Arguments.splice(arguments, position, count, 0));
        }
    }

    public record Permute(Code target, int[] sources) implements Code {
        @Override
        public Object call(Object[] arguments) throws Throwable {
            Object[] permuted = new Object[sources.length];
            for (int i = 0; i < sources.length; i++) {
                permuted[i] = arguments[sources[i]];
            }
            return target.call(permuted);
        }
    }

    public record Filter(Code target, int position, Code filter) implements Code {
        @Override
        public Object call(Object[] arguments) throws Throwable {
            arguments[position] = filter.call(new Object[] {arguments[position]});
            return target.call(arguments);
        }
    }

    /**
     * Passes `count` arguments from `position` on to `combiner`, and puts its result, if it has one, at
     * that position. Unless `keepsInputs`, the target does not get those arguments.
     */
    public record Combine(Code target, int position, Code combiner, int count, boolean hasResult,
            boolean keepsInputs) implements Code {
        @Override
        public Object call(Object[] arguments) throws Throwable {
            Object result = combiner.call(Arguments.slice(arguments, position, count));
            Object[] combined =
                    Arguments.splice(arguments, position, keepsInputs ? 0 : count, hasResult ? 1 : 0);
            if (hasResult) {
                combined[position] = result;
            }
            return target.call(combined);
        }
    }

    /** The target takes the first `count` arguments. The filter takes the rest, then any result. */
    public record FilterResult(Code target, int count, boolean hasResult, Code filter) implements Code {
        @Override
        public Object call(Object[] arguments) throws Throwable {
            Object[] inputs = Arguments.splice(arguments, 0, count, 0);
            Object result =
                    target.call(inputs.length == 0 ? arguments : Arguments.slice(arguments, 0, count));
            return filter.call(hasResult ? Arguments.insertOne(inputs, inputs.length, result) : inputs);
        }
    }

    public record Guard(Code test, Code target, Code fallback) implements Code {
        @Override
        public Object call(Object[] arguments) throws Throwable {
            return ((Boolean)test.call(arguments.clone()) ? target : fallback).call(arguments);
        }
    }

    /** A null conversion leaves its value as it is. */
    record Convert(Code target, Conversions.Conversion[] parameters, Conversions.Conversion result)
            implements Code {
        @Override
        public Object call(Object[] arguments) throws Throwable {
            for (int i = 0; i < parameters.length; i++) {
                if (parameters[i] != null) {
                    arguments[i] = parameters[i].apply(arguments[i]);
                }
            }
            Object value = target.call(arguments);
            return result == null ? value : result.apply(value);
        }
    }

    public static Code spread(Code target, int position, int count) {
        return arguments -> {
            Object array = arguments[position];
            if (array == null && count != 0) {
                throw new NullPointerException("null array reference");
            }
            if (array != null && Array.getLength(array) != count) {
                throw new IllegalArgumentException("array is not of length " + count);
            }
            Object[] spread = Arguments.splice(arguments, position, 1, count);
            for (int i = 0; i < count; i++) {
                spread[position + i] = Array.get(array, i);
            }
            return target.call(spread);
        };
    }

    public static Code newArrayOfArguments(Class<?> element) {
        return arguments -> {
            if (element == Object.class) {
                return arguments;
            }
            Object array = Array.newInstance(element, arguments.length);
            for (int i = 0; i < arguments.length; i++) {
                setElement(array, i, arguments[i]);
            }
            return array;
        };
    }

    public static Code arrayLength() {
        return arguments -> Array.getLength(arguments[0]);
    }

    public static Code arrayGetter() {
        return arguments -> Array.get(arguments[0], checkIndex(arguments[0], (Integer)arguments[1]));
    }

    public static Code arraySetter() {
        return arguments -> {
            setElement(arguments[0], checkIndex(arguments[0], (Integer)arguments[1]), arguments[2]);
            return null;
        };
    }

    /** Reflection's exception for a bad index has no message. */
    private static int checkIndex(Object array, int index) {
        int length = Array.getLength(array);
        if (index < 0 || index >= length) {
            throw new ArrayIndexOutOfBoundsException(
                    "Index " + index + " out of bounds for length " + length);
        }
        return index;
    }

    /** Reflection does not throw ArrayStoreException. */
    private static void setElement(Object array, int index, Object value) {
        if (array instanceof Object[] references) {
            references[index] = value;
        } else {
            Array.set(array, index, value);
        }
    }
}
