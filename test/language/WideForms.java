// The wide forms of instructions, for far jumps and for locals past 255. Inputs/generators writes the class that has them.
// CHECK: wide: -29996

public class WideForms {
    public static void main(String[] args) {
        System.out.println("wide: " + WideCode.wide(1));
    }
}
