package demo;

public class Words {
    static int count(String text) {
        return text.isBlank() ? 0 : text.strip().split("\\s+").length;
    }

    public static void main(String[] args) {
        System.out.println(count(args[0]) + " words at " + System.getProperty("org.graalvm.nativeimage.imagecode"));
    }
}
