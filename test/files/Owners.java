// Owners and groups are found by name and by number, and only root may give a file away.
// CHECK: root: root
// CHECK: unknown user: java.nio.file.attribute.UserPrincipalNotFoundException

import module java.base;

class Owners {
    static Object owners(Path path) throws IOException {
        return new TreeMap<>(Files.readAttributes(path, "unix:owner,group,uid,gid", LinkOption.NOFOLLOW_LINKS));
    }

    static void main(String[] args) throws Exception {
        UserPrincipalLookupService accounts = FileSystems.getDefault().getUserPrincipalLookupService();
        Probe.show("root", () -> accounts.lookupPrincipalByName("root"));
        Probe.show("its group", () -> accounts.lookupPrincipalByGroupName("root"));
        Probe.show("unknown user", () -> accounts.lookupPrincipalByName("no such user"));
        Probe.show("unknown group", () -> accounts.lookupPrincipalByGroupName("no such group"));
        Path file = Files.createFile(Path.of("file"));
        Path link = Files.createSymbolicLink(Path.of("link"), file);
        Probe.show("at first", () -> owners(file));
        Probe.show("to its owner", () -> owners(Files.setOwner(file, Files.getOwner(file))));
        Probe.show("to a number", () -> owners(Files.setOwner(link, accounts.lookupPrincipalByName("54321"))));
        Probe.show("the link itself", () -> owners(Files.setAttribute(link, "unix:gid", 54322, LinkOption.NOFOLLOW_LINKS)));
        Probe.show("at last", () -> owners(file));
        Probe.show("nothing", () -> Files.setOwner(Path.of("nothing"), Files.getOwner(file)));
        Probe.show("no link", () -> Files.setAttribute(Path.of("nothing"), "unix:uid", 0, LinkOption.NOFOLLOW_LINKS));
    }
}
