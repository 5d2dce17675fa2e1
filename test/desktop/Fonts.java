// Text is measured, shaped and drawn with the machine's fonts.
// REQUIRES: fonts
// OPTIONS: -Duser.home=.
// CHECK-COUNT-3: width {{[1-9][0-9]+}}, {{[1-9][0-9]+}} colours
import java.awt.*;
import java.awt.font.TextLayout;
import java.awt.image.BufferedImage;

public class Fonts {
    public static void main(String[] arguments) {
        for (String text : new String[] {"Plain text", "office AV e\u0301", "\u0633\u0644\u0627\u0645 12"}) {
            BufferedImage image = new BufferedImage(160, 30, BufferedImage.TYPE_INT_RGB);
            Graphics2D graphics = image.createGraphics();
            graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            graphics.setFont(new Font(Font.SANS_SERIF, Font.ITALIC, 17));
            graphics.drawString(text, 2, 22);
            var layout = new TextLayout(text, graphics.getFont(), graphics.getFontRenderContext());
            System.out.println("width " + graphics.getFontMetrics().stringWidth(text) + ", " + Pictures.describe(image) + " " + layout.getBounds());
        }
    }
}
