import java.util.Arrays;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.pb.OptToPBSATAdapter;
import org.sat4j.pb.PseudoOptDecorator;
import org.sat4j.pb.reader.OPBReader2007;
import org.sat4j.reader.*;
import org.sat4j.specs.*;

public class Main {
    public static void main(String[] args) throws Exception {
        for (String file : args) {
            try {
                if (file.endsWith(".opb"))
                    optimise(file);
                else
                    solve(file);
            } catch (ParseFormatException | ContradictionException e) {
                System.out.println(file + ": " + e);
            }
        }
    }

    static void solve(String file) throws Exception {
        ISolver solver = SolverFactory.instance().createSolverByName("Glucose21");
        solver.setTimeout(3600);
        Reader reader = new InstanceReader(solver);
        IProblem problem = reader.parseInstance(file);
        boolean sat = problem.isSatisfiable();
        var stats = solver.getStat();
        System.out.printf("%s: %s, %d variables, %s conflicts, %s decisions%n", file, sat ? "SAT" : "UNSAT",
                problem.nVars(), stats.get("conflicts"), stats.get("decisions"));
        if (sat)
            System.out.println(Arrays.toString(Arrays.stream(problem.model()).filter(x -> x > 0).toArray()));
    }

    static void optimise(String file) throws Exception {
        var solver = new OptToPBSATAdapter(new PseudoOptDecorator(org.sat4j.pb.SolverFactory.newDefault()));
        var reader = new OPBReader2007(solver);
        reader.parseInstance(file);
        System.out.println(file + ": " + (solver.isSatisfiable() ? reader.decode(solver.model()) : "UNSAT"));
    }
}
