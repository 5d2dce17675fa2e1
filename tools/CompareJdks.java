// Reports what one JDK has added, removed or changed, beside another, where jaot depends on it: natives,
// what the support classes patch or use, what the compiler's rules name, and new lookups by name.
// `tools/dev compare-jdk` runs it:
//
//     java tools/CompareJdks.java SUPPORT_JAR COMPILER_SOURCES KNOWN_JDK OTHER_JDK

import module java.base;

import java.lang.classfile.Annotation;
import java.lang.classfile.Attributes;

/** Why jaot depends on a member, by "p/C.name". Overloads are not told apart. */
final Map<String, Set<String>> memberUses = new HashMap<>();
/** Why it depends on a class. */
final Map<String, Set<String>> classUses = new HashMap<>();
/** By "p/C.name/2": patches stand in for their targets in descriptors, so parameters are only counted. */
final Set<String> replaced = new HashSet<>();
final Map<String, Set<String>> redirectedCallsByClass = new HashMap<>();
final Set<String> patchedClasses = new HashSet<>();
/** The words in the string literals of each of the compiler's files. */
final Map<String, Set<String>> wordsByRuleFile = new TreeMap<>();

/** The calls that find a class, a member or a resource by name, or register one. Each needs a rule. */
final Pattern lookupByName = Pattern.compile(
        "call (java/lang/(Class|ClassLoader|Module)\\."
        + "(forName|loadClass|getResource\\w*|get(Declared)?(Constructor|Field|Method)s?)"
        + "|java/util/(ServiceLoader\\.load\\w*|ResourceBundle\\.getBundle)|[\\w/$]+\\.putService)\\(");

/** A field or a method. Its text differs if its modifiers, its constant value or its code do. */
record Member(
        String name, int parameterCount, boolean isNative, boolean isSharedConstant, List<String> text) {}

void main(String[] args) throws IOException {
    if (args.length != 4) {
        fail("usage: java tools/CompareJdks.java SUPPORT_JAR COMPILER_SOURCES KNOWN_JDK OTHER_JDK");
    }
    Map<String, Path> known = filesOfJdk(args[2]);
    Map<String, Path> other = filesOfJdk(args[3]);
    readSupportClasses(Path.of(args[0]));
    readRules(Path.of(args[1]));
    for (String name : union(known.keySet(), other.keySet())) {
        byte[] before = known.containsKey(name) ? Files.readAllBytes(known.get(name)) : null;
        byte[] after = other.containsKey(name) ? Files.readAllBytes(other.get(name)) : null;
        if (Arrays.equals(before, after)) {
            continue;
        }
        if (name.endsWith("/module-info.class")) {
            compareProviders(providersIn(before), providersIn(after));
        } else if (name.endsWith(".class")) {
            compareClasses(name.substring(name.indexOf('/') + 1, name.lastIndexOf('.')), before, after);
        } else if ((before == null || after == null) && !name.contains("/jlink/internal/runtimelink/")) {
            report(before, after, "resource " + name, Set.of());
        }
    }
}

void fail(String message) {
    System.err.println(message);
    System.exit(2);
}

void report(Object before, Object after, String subject, Set<String> uses) {
    String change = before == null ? "added" : after == null ? "removed" : "changed";
    IO.println(change + " " + subject + (uses.isEmpty() ? "" : ": " + String.join("; ", uses)));
}

void compareProviders(Set<String> before, Set<String> after) {
    for (String each : union(before, after)) {
        if (before.contains(each) != after.contains(each)) {
            report(before.contains(each) ? each : null, after.contains(each) ? each : null, each, Set.of());
        }
    }
}

void compareClasses(String type, byte[] before, byte[] after) {
    List<String> ruleFiles = ruleFilesNaming(type);
    if (before == null || after == null) {
        Set<String> uses = new TreeSet<>(classUses.getOrDefault(type, Set.of()));
        ruleFiles.forEach(file -> uses.add("named in " + file));
        if (!uses.isEmpty()) {
            report(before, after, "class " + type, uses);
        }
    }
    Map<String, Member> oldMembers = membersOf(before);
    Map<String, Member> newMembers = membersOf(after);
    for (String key : union(oldMembers.keySet(), newMembers.keySet())) {
        Member old = oldMembers.get(key);
        Member now = newMembers.get(key);
        if (!Objects.equals(old, now)) {
            Set<String> uses = usesOf(type, old, now, ruleFiles);
            if (!uses.isEmpty()) {
                report(old, now, type + "." + key, uses);
            }
        }
    }
}

/** One of the two forms of the member may be null. */
Set<String> usesOf(String type, Member old, Member now, List<String> ruleFiles) {
    Member member = now != null ? now : old;
    boolean comesOrGoes = old == null || now == null;
    Set<String> uses = new TreeSet<>(memberUses.getOrDefault(type + "." + member.name, Set.of()));
    // The code of a method that the support classes only call is the JDK's own business.
    if (!comesOrGoes) {
        uses.removeIf(use -> use.startsWith("used by"));
    }
    if (member.isNative) {
        boolean hasBody = replaced.contains(type + "." + member.name + "/" + member.parameterCount);
        uses.add(hasBody || now == null ? "native" : "native that no patch gives a body");
    }
    for (String call : redirectedCallsByClass.getOrDefault(type, Set.of())) {
        if (Stream.of(old, now)
                        .filter(Objects::nonNull)
                        .flatMap(each -> each.text.stream())
                        .anyMatch(line -> line.contains(" " + call + "("))) {
            uses.add("its call of " + call + " is redirected");
        }
    }
    Set<String> earlierLookups = lookupsIn(old);
    lookupsIn(now)
            .stream()
            .filter(call -> !earlierLookups.contains(call))
            .forEach(call -> uses.add("now calls " + call));
    for (String file : ruleFiles) {
        if (wordsByRuleFile.get(file).contains(member.name)) {
            uses.add("named in " + file);
        }
    }
    // javac copies a constant into the code that uses it, and leaves only the name of its class.
    if (member.isSharedConstant && !comesOrGoes && classUses.containsKey(type)) {
        uses.add("a constant that may be copied into the support classes");
    }
    // A new field may need a value from the patch, and a new method may go round it.
    if (uses.isEmpty() && comesOrGoes && patchedClasses.contains(type)) {
        uses.add("in a patched class");
    }
    return uses;
}

Set<String> lookupsIn(Member member) {
    return member == null ? Set.of()
                          : member.text.stream()
                                    .map(lookupByName::matcher)
                                    .filter(Matcher::lookingAt)
                                    .map(found -> found.group(1))
                                    .collect(Collectors.toSet());
}

List<String> ruleFilesNaming(String type) {
    return wordsByRuleFile.keySet()
            .stream()
            .filter(file -> wordsByRuleFile.get(file).contains(type.replace('/', '.')))
            .toList();
}

/** By name and descriptor. The code of a lambda counts as that of the methods that it is named after. */
Map<String, Member> membersOf(byte[] classFile) {
    Map<String, Member> members = new HashMap<>();
    if (classFile == null) {
        return members;
    }
    ClassModel type = ClassFile.of().parse(classFile);
    for (FieldModel field : type.fields()) {
        String value = field.findAttribute(Attributes.constantValue())
                               .map(constant -> constant.constant().constantValue().toString())
                               .orElse("");
        String name = field.fieldName().stringValue();
        members.put(name + " " + field.fieldType(),
                new Member(name, 0, false, !value.isEmpty() && !field.flags().has(AccessFlag.PRIVATE),
                        List.of(field.flags().flagsMask() + value)));
    }
    for (MethodModel method : type.methods()) {
        String name = method.methodName().stringValue();
        if (name.startsWith("lambda$")) {
            continue;
        }
        List<String> text = new ArrayList<>(textOf(method));
        type.methods()
                .stream()
                .filter(lambda -> lambda.methodName().stringValue().startsWith("lambda$" + name + "$"))
                .forEach(lambda -> text.addAll(textOf(lambda)));
        members.put(name + method.methodType(), new Member(name, method.methodTypeSymbol().parameterCount(),
                                                        method.flags().has(AccessFlag.NATIVE), false, text));
    }
    return members;
}

/** Without line numbers or places in the constant pool, which any edit of the class moves. */
List<String> textOf(MethodModel method) {
    List<String> text = new ArrayList<>(List.of(Integer.toString(method.flags().flagsMask())));
    Map<Label, Integer> labels = new HashMap<>();
    for (CodeElement element : method.code().map(CodeModel::elementList).orElse(List.of())) {
        switch (element) {
        case ConstantInstruction constant -> text.add("constant " + constant.constantValue());
        case InvokeInstruction call -> text.add("call " + nameOf(call.method()) + call.type());
        case FieldInstruction access -> text.add(access.opcode() + " " + nameOf(access.field()));
        case InvokeDynamicInstruction site -> text.add(site.name() + " " + site.bootstrapArgs());
        case BranchInstruction branch ->
            text.add(branch.opcode() + " " + labels.computeIfAbsent(branch.target(), _ -> labels.size()));
        case LabelTarget target ->
            text.add("label " + labels.computeIfAbsent(target.label(), _ -> labels.size()));
        case ExceptionCatch handler -> text.add("catch " + handler.catchType().map(ClassEntry::name));
        case LookupSwitchInstruction choice ->
            text.add("switch " + choice.cases().stream().map(SwitchCase::caseValue).toList());
        case TableSwitchInstruction choice ->
            text.add("switch " + choice.lowValue() + " " + choice.highValue());
        case Instruction instruction -> text.add(instruction.toString());
        default -> {
        }
        }
    }
    return text;
}

String nameOf(MemberRefEntry member) {
    return member.owner().asInternalName() + "." + member.name();
}

Set<String> providersIn(byte[] moduleInfo) {
    Set<String> providers = new HashSet<>();
    if (moduleInfo != null) {
        for (var provides : ModuleDescriptor.read(ByteBuffer.wrap(moduleInfo)).provides()) {
            provides.providers().forEach(
                    name -> providers.add("provider " + name + " of " + provides.service()));
        }
    }
    return providers;
}

void readSupportClasses(Path supportJar) throws IOException {
    try (FileSystem jar = FileSystems.newFileSystem(supportJar)) {
        for (Path file : filesUnder(jar.getPath("/"))) {
            ClassModel type = ClassFile.of().parse(file);
            String user = type.thisClass().asSymbol().displayName();
            for (PoolEntry entry : type.constantPool()) {
                if (entry instanceof MemberRefEntry member) {
                    note(memberUses, nameOf(member), "used by " + user);
                } else if (entry instanceof ClassEntry named) {
                    note(classUses, named.asInternalName(), "used by " + user);
                }
            }
            annotationValue(type, "Patch").ifPresent(target -> readPatch(type, user, target));
        }
    }
}

void readPatch(ClassModel patch, String patchName, String target) {
    patchedClasses.add(target);
    note(classUses, target, "patched by " + patchName);
    for (FieldModel field : patch.fields()) {
        note(memberUses, target + "." + field.fieldName(), "named by " + patchName);
        if (annotationValue(field, "Deferred").isPresent()) {
            note(memberUses, target + ".<clinit>", "a part is deferred by " + patchName);
        }
    }
    for (MethodModel method : patch.methods()) {
        String name =
                target + "." + annotationValue(method, "Named").orElse(method.methodName().stringValue());
        if (annotationValue(method, "Replace").isPresent()) {
            replaced.add(name + "/" + method.methodTypeSymbol().parameterCount());
            note(memberUses, name, "replaced by " + patchName);
        } else if (annotationValue(method, "Alias").isPresent()) {
            note(memberUses, name, "used by " + patchName);
        }
        annotationValue(method, "Redirect").ifPresent(call -> note(redirectedCallsByClass, target, call));
        annotationValue(method, "RedirectInJdk")
                .ifPresent(call -> note(memberUses, call.split("\\(")[0], "redirected by " + patchName));
    }
}

/** The element that names something, with slashes for a class; empty text if there is none. */
Optional<String> annotationValue(AttributedElement element, String name) {
    return element.findAttribute(Attributes.runtimeInvisibleAnnotations())
            .stream()
            .flatMap(attribute -> attribute.annotations().stream())
            .filter(annotation -> annotation.className().equalsString("Ljaot/annotation/" + name + ";"))
            .findAny()
            .map(this::namingElementOf);
}

String namingElementOf(Annotation annotation) {
    for (AnnotationElement element : annotation.elements()) {
        if (element.value() instanceof AnnotationValue.OfClass type) {
            return type.className().stringValue().replaceAll("^L|;$", "");
        }
        if (element.value() instanceof AnnotationValue.OfString text && !element.name().equalsString("why")) {
            return element.name().equalsString("name") ? text.stringValue().replace('.', '/')
                                                       : text.stringValue();
        }
    }
    return "";
}

/** A rule names a class as "p/C" or "p.C", and a member after a dot or in a literal of its own. */
void readRules(Path sources) throws IOException {
    Pattern literal = Pattern.compile("\"(?:[^\"\\\\\n]++|\\\\.)*\"");
    for (Path file : filesUnder(sources)) {
        Set<String> words = new HashSet<>();
        // Adjacent literals are one.
        String text = Files.readString(file).replaceAll("\"\\s*\n\\s*\"", "");
        for (MatchResult found : literal.matcher(text).results().toList()) {
            for (String word : found.group().replace('/', '.').split("[^\\w$.<>]+")) {
                int dot = word.lastIndexOf('.');
                words.addAll(List.of(word, word.replaceFirst("^L", ""), word.substring(dot + 1),
                        word.substring(0, Math.max(dot, 0))));
            }
        }
        wordsByRuleFile.put(file.getFileName().toString(), words);
    }
}

/** By "module/p/C.class". */
Map<String, Path> filesOfJdk(String home) throws IOException {
    if (!Files.isRegularFile(Path.of(home, "lib/modules"))) {
        fail(home + ": not a JDK: it has no lib/modules");
    }
    Path modules =
            FileSystems.newFileSystem(URI.create("jrt:/"), Map.of("java.home", home)).getPath("/modules");
    Map<String, Path> files = new HashMap<>();
    filesUnder(modules).forEach(file -> files.put(modules.relativize(file).toString(), file));
    return files;
}

List<Path> filesUnder(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
        return files.filter(Files::isRegularFile).toList();
    }
}

void note(Map<String, Set<String>> table, String key, String value) {
    table.computeIfAbsent(key, _ -> new TreeSet<>()).add(value);
}

Set<String> union(Set<String> first, Set<String> second) {
    Set<String> all = new TreeSet<>(first);
    all.addAll(second);
    return all;
}
