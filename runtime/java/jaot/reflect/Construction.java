package jaot.reflect;

/** What Constructor.newInstance does, once the number of arguments has been checked. */
public interface Construction {
    Object newInstance(Object[] arguments) throws Throwable;
}
