package jaot.abi;

/**
 * Lends the memory of an object to C. The address is valid in the code that can be reached only through the
 * call that gave it, and in all that this code calls. That is at least the rest of the enclosing block. The
 * compiler holds the object on the stack for that long, so C may keep the address anywhere meanwhile, and a
 * collector that moved objects would know to leave it in place.
 *
 * <p>A loan allocates nothing and calls nothing: see compiler/ir/Loans.h. A method that returns the address,
 * or merges it with another value after the loan, as {@code ?:} does, throws VerifyError.
 *
 * <p>An argument of a {@code @CFunction} is lent for that call, and needs none of this.
 */
public final class Loan {
    private Loan() {}

    /** The address of the first element of an array of a primitive type. For null it is meaningless. */
    public static native long of(Object array);

    /** The address that lies this many bytes after the first element. */
    public static native long of(Object array, long byteIndex);

    /** The address that Unsafe would access. With a null base, that is the offset itself. */
    public static native long ofBase(Object base, long offset);
}
