import java.util.Optional;
import java.util.Random;

/** Rays against shapes, with records that never escape and a pattern switch: escape analysis. */
public class RecordShapes {
    record Vec(double x, double y, double z) {
        Vec plus(Vec o) {
            return new Vec(x + o.x, y + o.y, z + o.z);
        }
        Vec minus(Vec o) {
            return new Vec(x - o.x, y - o.y, z - o.z);
        }
        Vec times(double k) {
            return new Vec(x * k, y * k, z * k);
        }
        double dot(Vec o) {
            return x * o.x + y * o.y + z * o.z;
        }
        Vec unit() {
            return times(1 / Math.sqrt(dot(this)));
        }
    }

    record Ray(Vec origin, Vec direction) {
        Vec at(double t) {
            return origin.plus(direction.times(t));
        }
    }

    sealed interface Shape {}
    record Sphere(Vec centre, double radius) implements Shape {}
    record Plane(Vec normal, double offset) implements Shape {}
    record Disc(Vec centre, Vec normal, double radius) implements Shape {}

    static double distance(Shape shape, Ray ray) {
        return switch (shape) {
            case Sphere(Vec centre, double radius) -> {
                Vec to = centre.minus(ray.origin());
                double along = to.dot(ray.direction());
                double gap = radius * radius - to.dot(to) + along * along;
                yield gap < 0 ? -1 : along - Math.sqrt(gap);
            }
            case Plane(Vec normal, double offset) when offset < 20 -> -1;
            case Plane(Vec normal, double offset) ->
                (offset - normal.dot(ray.origin())) / normal.dot(ray.direction());
            case Disc(Vec centre, Vec normal, double radius) -> {
                double t = centre.minus(ray.origin()).dot(normal) / normal.dot(ray.direction());
                Vec off = ray.at(t).minus(centre);
                yield off.dot(off) <= radius *radius ? t : -1;
            }
        };
    }

    static Optional<Vec> trace(Shape[] scene, Ray ray) {
        double nearest = 100;
        for (Shape shape : scene) {
            double t = distance(shape, ray);
            if (t > 0 && t < nearest) {
                nearest = t;
            }
        }
        return nearest < 100 ? Optional.of(ray.at(nearest)) : Optional.empty();
    }

    static Vec point(Random random) {
        return new Vec(random.nextDouble() - 0.5, random.nextDouble() - 0.5, random.nextDouble() - 0.5);
    }

    public static void main(String[] args) {
        Shape[] scene = new Shape[Integer.parseInt(args[0])];
        int rays = Integer.parseInt(args[1]);
        Random random = new Random(scene.length);
        for (int i = 0; i < scene.length; i++) {
            scene[i] = switch (random.nextInt(4)) {
                case 0 -> new Plane(point(random).unit(), 60 * random.nextDouble());
                case 1 -> new Disc(point(random).times(30), point(random).unit(), 3);
                default -> new Sphere(point(random).times(30), 1 + random.nextDouble());
            };
        }
        Vec sum = new Vec(0, 0, 0);
        for (int i = 0; i < rays; i++) {
            Ray ray = new Ray(point(random), point(random).unit());
            sum = sum.plus(trace(scene, ray).map(Vec::unit).orElse(ray.direction()));
        }
        System.out.println(sum);
    }
}
