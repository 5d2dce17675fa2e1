import java.util.Random;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.apache.commons.math3.transform.DftNormalization;
import org.apache.commons.math3.transform.FastFourierTransformer;
import org.apache.commons.math3.transform.TransformType;

/** Decomposes, correlates and transforms tables of random numbers. */
public class Main {
    public static void main(String[] args) {
        Random random = new Random(1);
        DescriptiveStatistics results = new DescriptiveStatistics();
        FastFourierTransformer fourier = new FastFourierTransformer(DftNormalization.STANDARD);
        for (int left = Integer.parseInt(args[0]); left > 0; left--) {
            RealMatrix table = MatrixUtils.createRealMatrix(256, 32);
            for (int row = 0; row < table.getRowDimension(); row++) {
                table.setRow(row, random.doubles(table.getColumnDimension()).toArray());
            }
            results.addValue(new SingularValueDecomposition(table).getConditionNumber());
            results.addValue(new SpearmansCorrelation(table).getCorrelationMatrix().getFrobeniusNorm());
            results.addValue(
                    fourier.transform(random.doubles(8192).toArray(), TransformType.FORWARD)[1].abs());
        }
        System.out.println(results.getMean() + " " + results.getPercentile(90));
    }
}
