// A write to a closed pipe throws, and does not end the process.
// RUN: sh -c '("$@"; echo status $? >&2) | true' - %java %main 2> expected && FileCheck %s < expected
// RUN: sh -c '("$@"; echo status $? >&2) | true' - %app %case 2>&1 | diff expected -

// CHECK:      Broken pipe
// CHECK-NEXT: status 5

import java.io.*;

public class ClosedPipe {
    public static void main(String[] args) {
        while (!System.out.checkError()) System.out.println("more");
        try {
            new FileOutputStream(FileDescriptor.out).write(1);
        } catch (IOException e) {
            System.err.println(e.getMessage());
        }
        System.exit(5);
    }
}
