package jaot.reflect;

/** The rarer aspects of a class, kept apart so that a mirror stays small. The compiler fills them. */
final class Details {
    static final Details NONE = new Details();

    long[] enumValuesStub;
    /** Null if the class is its own host. */
    Class<?> nestHost;
    Object[] nestMembers;
    Object[] permittedSubclasses;
    Object[] declaredClasses;
    String signature;
    byte[] annotations;
    byte[] typeAnnotations;
    AnnotationConstants constants;
    MemberTable recordComponents;

    // Null if left out.
    MemberTable fields;
    MemberTable methods;
    MemberTable constructors;

    /** Null for a class in the image. */
    ProxyClass proxyClass;

    private Details() {}

    Details(ProxyClass proxyClass, MemberTable fields, MemberTable methods, MemberTable constructors) {
        this.proxyClass = proxyClass;
        this.fields = fields;
        this.methods = methods;
        this.constructors = constructors;
    }
}
