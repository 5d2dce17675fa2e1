// The imaging library convolves and transforms.
// CHECK-COUNT-2: {{[1-9][0-9][0-9]+}} colours
import java.awt.geom.AffineTransform;
import java.awt.image.*;

public class Filters {
    public static void main(String[] arguments) {
        BufferedImage image = Pictures.sample(BufferedImage.TYPE_INT_ARGB);
        Kernel sharpen = new Kernel(3, 3, new float[] {0, -1, 0, -1, 5, -1, 0, -1, 0});
        System.out.println(Pictures.describe(new ConvolveOp(sharpen).filter(image, null)));
        var turn = new AffineTransformOp(AffineTransform.getRotateInstance(0.3), AffineTransformOp.TYPE_BICUBIC);
        System.out.println(Pictures.describe(turn.filter(image, null)));
    }
}
