// A class knows its kind, its supertypes, where it was declared and its nest.
// CHECK: permitted: [class ClassStructure$Point]
// CHECK: enclosing: static void ClassStructure.main

import module java.base;

class ClassStructure {
    sealed interface Shape permits Point {}

    record Point(int x, List<String> names) implements Shape {}

    static void main(String[] args) throws Exception {
        class Local<T extends Comparable<T>> extends ArrayList<T> {}
        Runnable lambda = () -> {};
        for (Class<?> type : List.of(Shape.class, Point.class, Local.class, new Object() {}.getClass(), ClassStructure.class,
                Point[].class, int.class)) {
            Probe.show(type.getName(), () -> type.toGenericString() + " [" + type.getSimpleName() + "] " + type.accessFlags());
            Probe.show("above", () -> type.getGenericSuperclass() + " " + List.of(type.getInterfaces()));
            Probe.show("permitted", type::getPermittedSubclasses);
            Probe.show("components", type::getRecordComponents);
            Probe.show("enclosing", () -> type.getEnclosingMethod() + " " + type.getDeclaringClass());
            Probe.show("members", () -> new TreeSet<>(Stream.of(type.getDeclaredClasses()).map(Class::getName).toList()));
            Probe.show("nest", () -> type.getNestHost() + " " + type.getNestMembers().length + " " + type.isNestmateOf(Shape.class));
            Probe.show("tests", () -> List.of(type.isInstance(new Point(1, List.of())), Shape.class.isAssignableFrom(type),
                    type.isRecord(), type.isHidden(), type.desiredAssertionStatus()));
        }
        Probe.show("a lambda's class is hidden", lambda.getClass()::isHidden);
        Probe.show("assignable from null", () -> Shape.class.isAssignableFrom(null));
    }
}
