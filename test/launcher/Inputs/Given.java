import java.util.Arrays;

class Given {
    static void printWords(String[] args) {
        System.out.println(Arrays.toString(args) + " a=" + System.getProperty("a") + " b=" + System.getProperty("b")
                + " c=" + System.getProperty("c"));
    }

    static void printOpen() {
        Module base = Object.class.getModule(), own = Given.class.getModule();
        System.out.println("open: " + base.isOpen("java.nio", own) + " " + base.isOpen("java.io", own));
    }

    static void printMemory() {
        Runtime runtime = Runtime.getRuntime();
        System.out.println("limit " + (runtime.maxMemory() >> 20) + ", size " + (runtime.totalMemory() >> 20)
                + ", processors " + runtime.availableProcessors());
    }
}
