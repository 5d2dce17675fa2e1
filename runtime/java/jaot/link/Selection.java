package jaot.link;

/** What the instances of one class select for a method (JVMS 5.4.6). */
public final class Selection {
    /** As the header of such an instance has it. Zero for a call that has not yet selected anything. */
    public final int classRef;
    public final LinkedMethod resolved;
    public final LinkedMethod target;

    public Selection(int classRef, LinkedMethod resolved, LinkedMethod target) {
        this.classRef = classRef;
        this.resolved = resolved;
        this.target = target;
    }
}
