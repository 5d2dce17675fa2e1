package jaot.reflect;

/** Where a nested class is declared. The compiler makes these. For the types, see Metadata.resolve. */
final class Nesting {
    /** Null for an anonymous class. */
    String simpleName;
    /** Of a member class. */
    Object declaringClass;
    /** Of a local or anonymous class. */
    Object enclosingClass;
    String methodName;
    String methodDescriptor;
}
