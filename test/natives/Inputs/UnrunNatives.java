// Fails if a native of the JDK that a patch gives a body has not run and has no excuse, or if an excuse
// is not needed. Reads the names of the methods that have run, as profiles spell them, from standard input.
//
//     java UnrunNatives.java SUPPORT_JAR EXCUSES < METHODS

import module java.base;

import java.lang.classfile.Annotation;
import java.lang.classfile.Attributes;

/** The class that each patch is merged into, by their internal names. */
final Map<String, String> targets = new HashMap<>();

void main(String[] args) throws IOException {
    Set<String> supplied = suppliedNatives(Path.of(args[0]));
    Set<String> unrun = new TreeSet<>(supplied);
    new BufferedReader(new InputStreamReader(System.in)).lines().forEach(unrun::remove);
    IO.println(supplied.size() + " natives are supplied, and " + (supplied.size() - unrun.size()) + " have run");

    List<String> faults = new ArrayList<>();
    Set<String> excused = new HashSet<>();
    boolean hasReason = false;
    for (String line : Files.readAllLines(Path.of(args[1]))) {
        if (line.isEmpty() || line.startsWith("#")) {
            hasReason = !line.isEmpty();
            continue;
        }
        // A question mark says that it depends on the machine whether the native runs.
        String name = line.replaceFirst("^\\? ", "");
        List<String> named = supplied.stream().filter(each -> each.startsWith(name + "(")).toList();
        excused.addAll(named);
        if (!hasReason) {
            faults.add("is listed without a reason: " + name);
        } else if (name.equals(line) && named.stream().noneMatch(unrun::contains)) {
            faults.add((named.isEmpty() ? "is listed, but is not supplied: " : "is listed, but has run: ") + name);
        }
    }
    unrun.stream().filter(each -> !excused.contains(each)).forEach(each -> faults.add("no case runs " + each));
    faults.forEach(IO::println);
    System.exit(faults.isEmpty() ? 0 : 1);
}

Set<String> suppliedNatives(Path supportJar) throws IOException {
    List<ClassModel> patches = new ArrayList<>();
    try (FileSystem jar = FileSystems.newFileSystem(supportJar); Stream<Path> files = Files.walk(jar.getPath("/"))) {
        for (Path file : files.filter(each -> each.toString().endsWith(".class")).toList()) {
            ClassModel type = ClassFile.of().parse(file);
            annotationValue(type, "Patch").ifPresent(target -> {
                targets.put(type.thisClass().asInternalName(), target);
                patches.add(type);
            });
        }
    }
    Set<String> supplied = new TreeSet<>();
    for (ClassModel patch : patches) {
        String target = targets.get(patch.thisClass().asInternalName());
        Set<String> natives = nativesOf(target);
        for (MethodModel method : patch.methods()) {
            String member = annotationValue(method, "Named").orElse(method.methodName().stringValue())
                    + withTargets(method.methodType().stringValue());
            if (annotationValue(method, "Replace").isPresent() && natives.contains(member)) {
                supplied.add(target + "." + member);
            }
        }
    }
    return supplied;
}

Set<String> nativesOf(String type) throws IOException {
    Path modules = Path.of(URI.create("jrt:/")).getFileSystem().getPath("/modules");
    try (Stream<Path> all = Files.list(modules)) {
        Optional<Path> file = all.map(module -> module.resolve(type + ".class")).filter(Files::exists).findAny();
        if (file.isEmpty()) {
            // Only other updates of the JDK have this class.
            return Set.of();
        }
        return ClassFile.of().parse(file.get()).methods().stream()
                .filter(method -> method.flags().has(AccessFlag.NATIVE))
                .map(method -> method.methodName().stringValue() + method.methodType())
                .collect(Collectors.toSet());
    }
}

/** A patch stands for its target in a descriptor. */
String withTargets(String descriptor) {
    return Pattern.compile("L([^;]+);").matcher(descriptor).replaceAll(
            found -> Matcher.quoteReplacement("L" + targets.getOrDefault(found.group(1), found.group(1)) + ";"));
}

/** The annotation's first element, with slashes for dots; empty text if it has none. */
Optional<String> annotationValue(AttributedElement element, String name) {
    return element.findAttribute(Attributes.runtimeInvisibleAnnotations()).stream()
            .flatMap(attribute -> attribute.annotations().stream())
            .filter(annotation -> annotation.className().equalsString("Ljaot/annotation/" + name + ";"))
            .map(this::firstElement)
            .findAny();
}

String firstElement(Annotation annotation) {
    return annotation.elements().isEmpty() ? "" : switch (annotation.elements().getFirst().value()) {
        case AnnotationValue.OfClass type -> type.className().stringValue().replaceAll("^L|;$", "");
        case AnnotationValue.OfString text -> text.stringValue().replace('.', '/');
        default -> "";
    };
}
