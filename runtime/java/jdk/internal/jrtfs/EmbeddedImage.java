package jdk.internal.jrtfs;

import jaot.posix.Paths;
import jaot.reflect.LeftOutError;
import jaot.resources.Archive;
import jaot.resources.Archives;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jdk.internal.jimage.ImageReader.Node;

/**
 * The modules that an open build embeds, laid out as JEP 220 says: /modules/M has the files of module M, and
 * /packages/P/M links to it for each folder P of those files, written with dots.
 */
final class EmbeddedImage extends SystemImage {
    private static final String MODULES = "/modules";
    private static final String PACKAGES = "/packages";

    private final BasicFileAttributes attributes =
            Files.readAttributes(Path.of(Paths.executable()), BasicFileAttributes.class);
    private final Map<String, Node> nodes = new HashMap<>();
    private final List<Module> absentModules = new ArrayList<>();

    EmbeddedImage() throws IOException {
        nodes.put("/", new Folder("/", attributes));
        folder(MODULES);
        folder(PACKAGES);
        for (Archive archive : Archives.ofJdk()) {
            if (archive.isChosen) {
                archive.listEmbedded().forEach(file -> addFile(archive, file));
            } else {
                absentModules.add(ModuleLayer.boot().findModule(archive.name).get());
            }
        }
    }

    private void addFile(Archive archive, String file) {
        Folder module = folder(MODULES + "/" + archive.name);
        add(new File(module.getName() + "/" + file, attributes, archive, file));
        for (int end = file.lastIndexOf('/'); end > 0 && !file.startsWith("META-INF/");
                end = file.lastIndexOf('/', end - 1)) {
            String link = PACKAGES + "/" + file.substring(0, end).replace('/', '.') + "/" + archive.name;
            if (nodes.containsKey(link)) {
                return;
            }
            add(new Link(link, attributes, module));
        }
    }

    private Folder folder(String path) {
        if (!nodes.containsKey(path)) {
            add(new Folder(path, attributes));
        }
        return (Folder)nodes.get(path);
    }

    private void add(Node node) {
        String path = node.getName();
        folder(path.substring(0, Math.max(1, path.lastIndexOf('/')))).children.add(node);
        nodes.put(path, node);
    }

    @Override
    Node findNode(String path) {
        Node node = nodes.get(path);
        if (node == null) {
            refuseIfLeftOut(path);
        }
        return node;
    }

    private void refuseIfLeftOut(String path) {
        String[] parts = path.split("/", 4);
        if (parts.length < 3) {
            return;
        }
        boolean namesModule = path.startsWith(MODULES + "/");
        for (Module module : absentModules) {
            if (namesModule ? module.getName().equals(parts[2])
                            : path.startsWith(PACKAGES + "/") && module.getPackages().contains(parts[2])) {
                throw LeftOutError.ofModule("the path jrt:" + path, module.getName());
            }
        }
        Archive archive = namesModule && parts.length == 4 ? Archives.ofModule(parts[2]) : null;
        if (archive != null && archive.wasLeftOut(parts[3])) {
            throw archive.leftOutError(parts[3]);
        }
    }

    @Override
    byte[] getResource(Node node) {
        File file = (File)node.resolveLink(true);
        return file.archive.read(file.nameInModule);
    }

    @Override
    void close() {}

    private static final class Folder extends Node {
        final List<Node> children = new ArrayList<>();

        Folder(String path, BasicFileAttributes attributes) {
            super(path, attributes);
        }

        @Override
        public boolean isDirectory() {
            return true;
        }

        @Override
        public List<Node> getChildren() {
            return children;
        }
    }

    private static final class Link extends Node {
        private final Node target;

        Link(String path, BasicFileAttributes attributes, Node target) {
            super(path, attributes);
            this.target = target;
        }

        @Override
        public boolean isLink() {
            return true;
        }

        @Override
        public Node resolveLink(boolean recursive) {
            return target;
        }
    }

    private static final class File extends Node {
        final Archive archive;
        final String nameInModule;

        File(String path, BasicFileAttributes attributes, Archive archive, String nameInModule) {
            super(path, attributes);
            this.archive = archive;
            this.nameInModule = nameInModule;
        }

        @Override
        public boolean isResource() {
            return true;
        }

        @Override
        public long size() {
            return archive.sizeOf(nameInModule);
        }

        @Override
        public String extension() {
            int dot = nameInModule.lastIndexOf('.');
            return dot > nameInModule.lastIndexOf('/') ? nameInModule.substring(dot + 1) : "";
        }
    }
}
