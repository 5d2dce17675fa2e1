// Standard input can be copied to a file whose name is not ASCII, and read back.
// RUN: echo 'typed é' > input && %java %main < input > expected && FileCheck %s < expected
// RUN: rm copy* && %app %case < input | diff expected -

// CHECK:      copied: typed é
// CHECK-NEXT: java.io.FileNotFoundException: absent (No such file or directory)

import java.io.*;

public class StandardInput {
    public static void main(String[] args) throws IOException {
        try (OutputStream out = new FileOutputStream("copy é.txt")) {
            System.in.transferTo(out);
        }
        try (BufferedReader in = new BufferedReader(new FileReader("copy é.txt"))) {
            System.out.println("copied: " + in.readLine());
            new FileInputStream("absent").close();
        } catch (FileNotFoundException e) {
            System.out.println(e);
        }
    }
}
