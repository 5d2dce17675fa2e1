// Modules that a program defines read, export and open as their descriptors and their controller say.
// CHECK: at first: false true false
// CHECK: at last: true true true

import module java.base;

class ModuleEdges {
    static void main(String[] args) throws Exception {
        ModuleDescriptor descriptor = ModuleDescriptor.newModule("made").exports("made.api").packages(Set.of("made.inner")).build();
        ModuleReference reference = new ModuleReference(descriptor, null) {
            public ModuleReader open() {
                throw new UnsupportedOperationException();
            }
        };
        ModuleFinder finder = new ModuleFinder() {
            public Optional<ModuleReference> find(String name) {
                return Optional.of(reference).filter(_ -> name.equals("made"));
            }

            public Set<ModuleReference> findAll() {
                return Set.of(reference);
            }
        };
        var configuration = ModuleLayer.boot().configuration().resolve(finder, ModuleFinder.of(), Set.of("made"));
        ClassLoader loader = new ClassLoader() {};
        var controller = ModuleLayer.defineModules(configuration, List.of(ModuleLayer.boot()), _ -> loader);
        Module made = controller.layer().findModule("made").orElseThrow(), own = ModuleEdges.class.getModule();
        Probe.Value edges = () -> made.canRead(own) + " " + made.isExported("made.api") + " " + made.isOpen("made.inner", own);
        Probe.show("at first", edges);
        controller.addReads(made, own).addOpens(made, "made.inner", own);
        Probe.show("at last", edges);
        Probe.show("no such package", () -> controller.addExports(made, "made.absent", own));
    }
}
