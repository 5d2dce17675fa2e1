import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.Yaml;

/** Writes the settings of many services as YAML, and reads them back. */
public class Main {
    public static void main(String[] args) {
        List<Object> services = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            Map<String, Object> service = new LinkedHashMap<>();
            service.put("name", "service-" + i);
            service.put("replicas", i % 7);
            service.put("share", i / 8.0);
            service.put("enabled", i % 3 == 0);
            service.put("ports", new ArrayList<>(List.of(8000 + i, 9000 + i)));
            service.put("note", "Serves the region " + i + ": see the runbook.\nIt restarts nightly.");
            services.add(service);
        }
        Yaml yaml = new Yaml();
        long total = 0;
        for (int left = Integer.parseInt(args[0]); left > 0; left--) {
            String text = yaml.dump(services);
            total += text.length() + yaml.<List<?>>load(text).hashCode();
        }
        System.out.println(total);
    }
}
