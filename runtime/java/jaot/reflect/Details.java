package jaot.reflect;

import jaot.link.LinkedClass;

/** The rarer aspects of a class, kept apart so that a mirror stays small. The compiler fills them. */
public final class Details {
    public static final Details NONE = new Details();

    public long[] enumValuesStub;
    /** Null if the class is its own host. */
    public Class<?> nestHost;
    public Object[] nestMembers;
    public Object[] permittedSubclasses;
    public Object[] declaredClasses;
    public String signature;
    public byte[] annotations;
    public byte[] typeAnnotations;
    public AnnotationConstants constants;
    public MemberTable recordComponents;

    // Null if left out.
    MemberTable fields;
    MemberTable methods;
    MemberTable constructors;

    /** Null for a class in the image. */
    public ProxyClass proxyClass;

    // Only in an open build, where ParsedDetails fills the rest as it is asked for.
    public LinkedClass linked;
    Nesting parsedNesting;

    private Details() {}

    public Details(LinkedClass linked) {
        this.linked = linked;
    }

    void describeProxy(
            ProxyClass proxyClass, MemberTable fields, MemberTable methods, MemberTable constructors) {
        this.proxyClass = proxyClass;
        this.fields = fields;
        this.methods = methods;
        this.constructors = constructors;
    }
}
