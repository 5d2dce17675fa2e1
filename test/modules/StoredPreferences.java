// Preferences are stored under a lock in private files, where another process finds them.
// OPTIONS: -Djava.util.prefs.userRoot=user -Djava.util.prefs.systemRoot=system
// CHECK: in a child: größe 42
// CHECK: user/.java/.userPrefs/.user.lock.{{.*}}: rw-------

import module java.base;
import java.util.prefs.Preferences;

class StoredPreferences {
    static void main(String[] args) throws Exception {
        // Without this folder the JDK would turn to one in its own home.
        Files.createDirectories(Path.of("system/.systemPrefs"));
        Preferences user = Preferences.userRoot().node("app/window");
        Preferences system = Preferences.systemRoot().node("app");
        if (args.length > 0) {
            Probe.show("in a child", () -> user.get("title", "none") + " " + system.getInt("limit", 0));
            user.putBoolean("seen", true);
            user.flush();
            return;
        }
        user.put("title", "größe");
        system.putInt("limit", 42);
        user.flush();
        system.flush();
        Again.run(List.of(), "child");
        for (Path path : Files.walk(Path.of(".")).sorted().toList()) {
            Probe.show(path.toString(), () -> PosixFilePermissions.toString(Files.getPosixFilePermissions(path)));
        }
        System.out.print(Files.readString(Path.of("user/.java/.userPrefs/app/window/prefs.xml")));
    }
}
