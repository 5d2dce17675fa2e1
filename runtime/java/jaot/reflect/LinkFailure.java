package jaot.reflect;

import jaot.exceptions.Faults;

/**
 * A class whose file exists but can't be loaded, as when its superclass is absent. The compiler makes these.
 */
final class LinkFailure {
    private static LinkFailure first;

    private LinkFailure next;
    private String className;
    /** An internal name. */
    private String errorClass;
    private String message;

    /** Throws what loading the class would, if that is known. */
    static void check(String name) {
        for (LinkFailure failure = first; failure != null; failure = failure.next) {
            if (failure.className.equals(name)) {
                failure.raise();
            }
        }
    }

    private void raise() {
        if (errorClass.equals("java/lang/ClassCircularityError")) {
            throw new ClassCircularityError(message);
        }
        if (errorClass.equals("java/lang/IncompatibleClassChangeError")) {
            throw new IncompatibleClassChangeError(message);
        }
        Faults.throwNoClassDef(message);
    }
}
