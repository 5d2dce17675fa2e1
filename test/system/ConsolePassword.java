// There is a console only on a terminal, and it reads a password without showing it.
// RUN: %app %case | grep -x 'no console'
// RUN: %python %S/Inputs/type_password.py %app %case | FileCheck %s

// CHECK:      Password:{{ *}}
// CHECK-NOT:  secret
// CHECK:      typed 6

public class ConsolePassword {
    public static void main(String[] args) {
        System.out.println(System.console() == null ? "no console"
                : "typed " + System.console().readPassword("Password: ").length);
    }
}
