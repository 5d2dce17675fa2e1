// Lists the natives of the JDK that no patch gives a body, by module and class. Run it with a JDK 25:
//
//     java tools/MissingNatives.java build/lib/jaot/support.jar [MODULE...]
//
// The list includes those that the compiler expands in place, and those whose callers are replaced.

import module java.base;

import java.lang.classfile.Annotation;
import java.lang.classfile.Attributes;

void main(String[] args) throws IOException {
    if (args.length == 0) {
        System.err.println("usage: java tools/MissingNatives.java SUPPORT_JAR [MODULE...]");
        System.exit(2);
    }
    Set<String> replaced = replacedMethods(Path.of(args[0]));
    List<String> modules = List.of(args).subList(1, args.length);
    for (Path file : classFilesUnder(FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules"))) {
        String module = file.getName(1).toString();
        if (modules.isEmpty() || modules.contains(module)) {
            ClassModel type = ClassFile.of().parse(file);
            String owner = type.thisClass().asInternalName().replace('/', '.');
            List<String> missing = type.methods()
                                           .stream()
                                           .filter(this::needsBody)
                                           .filter(method
                                                   -> !replaced.contains(keyOf(
                                                           owner, method.methodName().stringValue(), method)))
                                           .map(method -> method.methodName().stringValue())
                                           .toList();
            if (!missing.isEmpty()) {
                IO.println(module + " " + owner + " " + String.join(" ", missing));
            }
        }
    }
}

boolean needsBody(MethodModel method) {
    return method.flags().has(AccessFlag.NATIVE) && !method.methodName().equalsString("initIDs")
            && !method.methodName().equalsString("registerNatives");
}

/** Patches stand in for their targets in descriptors, so only the number of parameters is compared. */
String keyOf(String owner, String name, MethodModel method) {
    return owner + "." + name + "/" + method.methodTypeSymbol().parameterCount();
}

Set<String> replacedMethods(Path supportJar) throws IOException {
    Set<String> replaced = new HashSet<>();
    try (FileSystem jar = FileSystems.newFileSystem(supportJar)) {
        for (Path file : classFilesUnder(jar.getPath("/"))) {
            ClassModel patch = ClassFile.of().parse(file);
            find(patch, "Patch").map(this::textOf).ifPresent(target -> {
                for (MethodModel method : patch.methods()) {
                    if (find(method, "Replace").isPresent()) {
                        String name = find(method, "Named")
                                              .map(this::textOf)
                                              .orElse(method.methodName().stringValue());
                        replaced.add(keyOf(target, name, method));
                    }
                }
            });
        }
    }
    return replaced;
}

Optional<Annotation> find(AttributedElement element, String name) {
    return element.findAttribute(Attributes.runtimeInvisibleAnnotations())
            .stream()
            .flatMap(attribute -> attribute.annotations().stream())
            .filter(annotation -> annotation.className().equalsString("Ljaot/annotation/" + name + ";"))
            .findAny();
}

/** Its one value: a string, or the name of a class. */
String textOf(Annotation annotation) {
    AnnotationValue value = annotation.elements().getFirst().value();
    if (value instanceof AnnotationValue.OfClass type) {
        return type.classSymbol().packageName() + "." + type.classSymbol().displayName();
    }
    return ((AnnotationValue.OfString)value).stringValue();
}

List<Path> classFilesUnder(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
        return files.filter(file -> file.toString().endsWith(".class")).sorted().distinct().toList();
    }
}
