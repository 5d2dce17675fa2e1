package jaot.reflect;

/** Where a nested class is declared. The compiler makes these. For the types, see Metadata.resolve. */
public final class Nesting {
    /** Null for an anonymous class. */
    public String simpleName;
    /** Of a member class. */
    public Object declaringClass;
    /** Of a local or anonymous class. */
    public Object enclosingClass;
    public String methodName;
    public String methodDescriptor;
}
