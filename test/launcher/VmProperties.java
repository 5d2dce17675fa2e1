// -D does not change the properties that describe the runtime.
// OPTIONS: -Djava.vm.info=mine -Djava.vm.name=mine -Djava.vm.vendor=mine -Djava.vm.version=mine -Djdk.debug=mine
// OPTIONS: -Djava.vm.specification.name=mine -Djava.vm.specification.vendor=mine -Djava.vm.specification.version=mine
// OPTIONS: -Djava.vm.other=mine -Djava.version=mine -Djava.specification.version=mine
// CHECK: {{^}}[java.vm.other]{{$}}

import java.util.Set;
import java.util.TreeSet;

public class VmProperties {
    public static void main(String[] args) {
        Set<String> changed = new TreeSet<>(System.getProperties().stringPropertyNames());
        changed.removeIf(key -> !System.getProperty(key).equals("mine"));
        System.out.println(changed);
    }
}
