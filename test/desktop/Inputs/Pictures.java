import java.awt.*;
import java.awt.geom.*;
import java.awt.image.BufferedImage;
import java.util.Arrays;

public final class Pictures {
    private Pictures() {}

    public static BufferedImage sample(int type) {
        BufferedImage image = new BufferedImage(64, 48, type);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setPaint(new GradientPaint(0, 0, Color.RED, 64, 48, Color.BLUE));
        graphics.fillRect(0, 0, 64, 48);
        graphics.setColor(new Color(0, 255, 0, 128));
        graphics.fill(new Ellipse2D.Double(5.5, 4, 40, 30));
        graphics.setStroke(new BasicStroke(3, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, new float[] {6, 5}, 0));
        graphics.draw(new QuadCurve2D.Double(0, 47, 20, -20, 63, 40));
        return image;
    }

    // The number of colours shows that the picture is not blank.
    public static String describe(BufferedImage image) {
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        return Arrays.stream(pixels).distinct().count() + " colours, hash " + Arrays.hashCode(pixels);
    }
}
