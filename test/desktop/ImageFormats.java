// ImageIO writes and reads each of its formats. The JPEG library reports a damaged file with an exception.
// CHECK: jpeg {{.*}} colours
// CHECK: IIOException
import java.awt.image.BufferedImage;
import java.io.*;
import java.util.Arrays;
import javax.imageio.ImageIO;

public class ImageFormats {
    public static void main(String[] arguments) throws IOException {
        byte[] bytes = null;
        for (String format : new String[] {"bmp", "gif", "png", "tiff", "jpeg"}) {
            var out = new ByteArrayOutputStream();
            ImageIO.write(Pictures.sample(BufferedImage.TYPE_INT_RGB), format, out);
            bytes = out.toByteArray();
            System.out.println(format + " " + Arrays.hashCode(bytes) + " " + Pictures.describe(ImageIO.read(new ByteArrayInputStream(bytes))));
        }
        byte[] damaged = bytes;
        Arrays.fill(damaged, 20, 200, (byte)0xFF);
        Probe.show("damaged", () -> ImageIO.read(new ByteArrayInputStream(damaged)));
    }
}
