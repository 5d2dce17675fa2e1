import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.operation.union.UnaryUnionOp;
import org.locationtech.jts.triangulate.DelaunayTriangulationBuilder;

/** Buffers, unites and triangulates shapes in a plane. */
public class Main {
    public static void main(String[] args) {
        Random random = new Random(1);
        GeometryFactory factory = new GeometryFactory();
        long points = 0;
        for (int left = Integer.parseInt(args[0]); left > 0; left--) {
            List<Geometry> shapes = new ArrayList<>();
            for (int i = 0; i < 150; i++) {
                Coordinate start = new Coordinate(random.nextInt(1000), random.nextInt(1000));
                Coordinate end =
                        new Coordinate(start.x + 1 + random.nextInt(80), start.y + random.nextInt(80));
                shapes.add(factory.createLineString(new Coordinate[] {start, end}).buffer(12));
            }
            Geometry union = UnaryUnionOp.union(shapes);
            DelaunayTriangulationBuilder triangles = new DelaunayTriangulationBuilder();
            triangles.setSites(factory.createMultiPointFromCoords(shapes.stream()
                            .map(shape -> shape.getCentroid().getCoordinate())
                            .toArray(Coordinate[] ::new)));
            points += union.getNumGeometries() + triangles.getTriangles(factory).getNumGeometries();
        }
        System.out.println(points);
    }
}
