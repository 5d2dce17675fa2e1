import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;

/** Draws a bar chart as a PNG file. It needs no display. */
public class Chart {
    private static final int WIDTH = 480;
    private static final int ROW_HEIGHT = 32;
    private static final int MARGIN = 12;

    record Bar(String label, int value) {
        static Bar parse(String text) {
            int equals = text.lastIndexOf('=');
            return new Bar(text.substring(0, equals), Integer.parseInt(text.substring(equals + 1)));
        }
    }

    public static void main(String[] args) throws IOException {
        List<String> pairs = Arrays.stream(args).skip(1).toList();
        if (pairs.isEmpty() || !pairs.stream().allMatch(pair -> pair.matches(".+=\\d{1,9}"))) {
            System.err.println("usage: chart FILE.png LABEL=NUMBER...");
            System.exit(2);
        }
        ImageIO.write(draw(pairs.stream().map(Bar::parse).toList()), "png", new File(args[0]));
    }

    private static BufferedImage draw(List<Bar> bars) {
        var image = new BufferedImage(WIDTH, bars.size() * ROW_HEIGHT + MARGIN, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 14));
        graphics.fillRect(0, 0, image.getWidth(), image.getHeight());

        long largest = Math.max(1, bars.stream().mapToInt(Bar::value).max().orElseThrow());
        int top = MARGIN;
        for (Bar bar : bars) {
            graphics.setColor(new Color(0x9db8d9));
            int length = (int)((long)bar.value() * (WIDTH - 2 * MARGIN) / largest);
            graphics.fillRoundRect(MARGIN, top, length, ROW_HEIGHT - MARGIN, 6, 6);
            graphics.setColor(Color.BLACK);
            graphics.drawString(bar.label() + ": " + bar.value(), 2 * MARGIN, top + 15);
            top += ROW_HEIGHT;
        }
        return image;
    }
}
