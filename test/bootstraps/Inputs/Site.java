class Site {
    /** Prints what a call site gives. Of an error it prints only the class: jaot's may lack the JVM's cause. */
    static void show(String label, Probe.Value site) {
        Probe.show(label, () -> {
            try {
                return site.get();
            } catch (LinkageError error) {
                return error.getClass().getName();
            }
        });
    }
}
