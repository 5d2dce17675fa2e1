// Java2D paints the same pixels into each type of image.
// CHECK-COUNT-13: {{[0-9]+}} colours
public class Drawing {
    public static void main(String[] arguments) {
        for (int type = 1; type <= 13; type++)
            System.out.println(Pictures.describe(Pictures.sample(type)));
    }
}
