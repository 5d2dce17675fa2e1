// A file that the program opens never takes the place of a standard stream that was closed.

// The print fails, and a child finds the descriptor open.
// RUN: sh -c '"$@" >&-' - %java %main expected 2> expected.err
// RUN: sh -c '"$@" >&-' - %app %case data 2> err
// RUN: diff expected data && diff expected.err err

// java fills only the lowest of several, so the expected file is the one above.
// RUN: sh -c '"$@" <&- >&- 2>&-' - %app %case data && diff expected data
// RUN: sh -c '"$@" 2>&-' - %app %case data && diff expected data

import java.io.FileOutputStream;
import java.io.OutputStream;

public class ClosedDescriptors {
    public static void main(String[] args) throws Exception {
        try (OutputStream first = new FileOutputStream(args[0], false);
                OutputStream second = new FileOutputStream(args[0], true);
                OutputStream third = new FileOutputStream(args[0], true)) {
            System.out.println("for standard output");
            System.err.println("the print failed: " + System.out.checkError());
            third.write("for the file\n".getBytes());
        }
        Process child = new ProcessBuilder("sh", "-c", "test -e /proc/$$/fd/1").inheritIO().start();
        System.err.println("the child's test: " + child.waitFor());
    }
}
