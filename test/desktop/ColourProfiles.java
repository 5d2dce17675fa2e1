// An image is converted through ICC profiles, and a damaged profile is refused.
// CHECK-COUNT-3: colours
// CHECK: IllegalArgumentException
import java.awt.color.*;
import java.awt.image.*;

public class ColourProfiles {
    public static void main(String[] arguments) {
        BufferedImage image = Pictures.sample(BufferedImage.TYPE_INT_RGB);
        for (int space : new int[] {ColorSpace.CS_GRAY, ColorSpace.CS_CIEXYZ, ColorSpace.CS_PYCC})
            System.out.println(Pictures.describe(new ColorConvertOp(ColorSpace.getInstance(space), null).filter(image, null)));
        byte[] profile = ICC_Profile.getInstance(ColorSpace.CS_sRGB).getData();
        Probe.show("cut short", () -> ICC_Profile.getInstance(java.util.Arrays.copyOf(profile, 140)));
    }
}
