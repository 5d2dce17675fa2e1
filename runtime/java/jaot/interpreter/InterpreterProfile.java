package jaot.interpreter;

import jaot.exceptions.StackTraces;
import jaot.link.BuiltInLoaders;
import jaot.link.LinkedMethod;
import jaot.link.Unloading;
import jaot.posix.Libc;
import jaot.text.ModifiedUtf8;
import jaot.threads.Threads;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeSet;

/** Carries out -Djaot.profileInterpreter. See docs/reference/profiles.md. */
public final class InterpreterProfile extends Thread {
    private static final long INTERVAL_MILLIS = 1;
    private static final int METHODS_SHOWN = 20;

    /** Null unless the option is given. */
    private static InterpreterProfile running;

    /** Where to write the profile, or empty. */
    private final String path;
    private final TreeSet<String> translated = new TreeSet<>();
    private final HashMap<LinkedMethod, Integer> samples = new HashMap<>();
    private int sampleCount;

    private InterpreterProfile(String path) {
        super(Threads.systemGroup(), null, "Interpreter Profile", 0, false);
        this.path = path;
    }

    public static void startIfAsked() {
        String path = System.getProperty("jaot.profileInterpreter");
        if (path != null) {
            InterpreterProfile profile = new InterpreterProfile(path);
            running = profile;
            if (!profile.isForFolder()) {
                profile.setDaemon(true);
                profile.start();
            }
            Runtime.getRuntime().addShutdownHook(new Thread(profile::report));
        }
    }

    /** Such a run may be one of many, so it gets a file of its own, and neither samples nor prints. */
    private boolean isForFolder() {
        return path.endsWith("/");
    }

    static void noteTranslated(LinkedMethod method) {
        InterpreterProfile profile = running;
        if (profile != null && canBeCompiled(method)) {
            String name = escape(method.owner.name + "." + method.name + method.descriptor);
            synchronized (profile) {
                profile.translated.add(name);
            }
        }
    }

    /** A build sees only the classes that the JDK's loaders would find. */
    private static boolean canBeCompiled(LinkedMethod method) {
        return BuiltInLoaders.isBuiltIn(method.owner.type.getClassLoader()) && !method.owner.type.isHidden();
    }

    /** As runtime/abi/Profile.h spells a name. */
    private static String escape(String name) {
        StringBuilder text = new StringBuilder();
        for (byte each : ModifiedUtf8.encode(name)) {
            if (each >= ' ' && each <= '~' && "\"\\%".indexOf(each) < 0) {
                text.append((char)each);
            } else if (each != 0) {
                text.append('%').append(Integer.toHexString(0x100 | each & 0xFF), 1, 3);
            }
        }
        return text.toString();
    }

    @Override
    public void run() {
        try {
            while (true) {
                sleep(INTERVAL_MILLIS);
                for (Thread thread : Threads.all()) {
                    if (thread != this && thread.getState() == State.RUNNABLE
                            && thread.getThreadGroup() != getThreadGroup()) {
                        sample(thread);
                    }
                }
            }
        } catch (InterruptedException stopped) {
            // The samples so far are still reported.
        }
    }

    private void sample(Thread thread) {
        Unloading.postpone();
        try {
            count(StackTraces.of(thread));
        } finally {
            Unloading.resume();
        }
    }

    /** A thread in a native method is mostly waiting, and so does not count. */
    private synchronized void count(int[] frames) {
        if (frames.length != 0 && !StackTraces.isNative(frames[0])) {
            sampleCount++;
            LinkedMethod method = StackTraces.interpretedMethod(frames[0]);
            if (method != null) {
                samples.put(method, samples.getOrDefault(method, 0) + 1);
            }
        }
    }

    private String percent(int count) {
        int tenths = (int)(1000L * count / Math.max(sampleCount, 1));
        return tenths / 10 + "." + tenths % 10 + "%";
    }

    private void report() {
        ArrayList<Map.Entry<LinkedMethod, Integer>> busiest;
        String profile;
        synchronized (this) {
            running = null;
            busiest = new ArrayList<>(new HashMap<>(samples).entrySet());
            profile = "{\"format\": \"jaot-profile\", \"version\": 1, \"methods\": [], \"interpreted\": ["
                      + (translated.isEmpty() ? "" : "\n\"" + String.join("\",\n\"", translated) + "\"")
                      + "\n]}\n";
        }
        if (!isForFolder()) {
            print(busiest);
        }
        if (!path.isEmpty()) {
            try (FileOutputStream file = new FileOutputStream(
                         isForFolder() ? path + Libc.getpid() + "-interpreted.profile" : path)) {
                file.write(profile.getBytes());
            } catch (IOException failure) {
                System.err.println("jaot: cannot write the profile: " + failure.getMessage());
            }
        }
    }

    private void print(ArrayList<Map.Entry<LinkedMethod, Integer>> busiest) {
        int interpreted = 0;
        for (Map.Entry<LinkedMethod, Integer> each : busiest) {
            interpreted += each.getValue();
        }
        busiest.sort((first, second) -> second.getValue() - first.getValue());
        System.err.println(
                "jaot: " + percent(interpreted) + " of " + sampleCount + " samples were in the interpreter");
        for (int i = 0; i < busiest.size() && i < METHODS_SHOWN; i++) {
            LinkedMethod method = busiest.get(i).getKey();
            System.err.println("  " + percent(busiest.get(i).getValue()) + " " + method.owner.type.getName()
                               + "." + method.name + method.descriptor);
        }
    }
}
