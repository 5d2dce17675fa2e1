package jaot.boot;

import jaot.threads.Threads;
import java.lang.constant.ConstantDescs;
import java.util.Map;
import jdk.internal.access.SharedSecrets;
import jdk.internal.loader.BootLoader;
import jdk.internal.misc.Unsafe;
import jdk.internal.misc.VM;

/**
 * The part of the JDK's start that is the same on every machine. It runs in the build-time interpreter, in
 * the order of System.initPhase1 to initPhase3. jaot.launcher.Launcher does the rest.
 */
final class Boot {
    private Boot() {}

    /** Takes what BootLayer.make does, and returns the application class loader. */
    static ClassLoader run(String mainModule, String roots) throws InstantiationException {
        SystemPatch.setJavaLangAccess();
        BuildTimeProperties properties = new BuildTimeProperties();
        SystemPatch.props = properties;
        SystemPatch.lineSeparator = "\n";
        VM.saveProperties(Map.of("sun.nio.MaxDirectMemorySize", "0"));
        Thread main = makeMainThread();
        VM.initLevel(1);
        // It sets a field of ConstantUtils, which other initialisers copy without asking for this class.
        Unsafe.getUnsafe().ensureClassInitialized(ConstantDescs.class);

        // With an initial module, the application loader does not take the working folder for its class path.
        properties.put("jdk.module.main", "");
        BootLoader.getUnnamedModule();
        ClassLoader loader = ClassLoaderPatch.getBuiltinAppClassLoader();
        properties.remove("jdk.module.main");
        BootLayer.make(properties, mainModule, roots);
        SharedSecrets.getJavaLangAccess().addEnableNativeAccessToAllUnnamed();
        VM.initLevel(3);

        main.setContextClassLoader(ClassLoaderPatch.initSystemClassLoader());
        VM.initLevel(4);
        properties.finishBoot();
        return loader;
    }

    private static Thread makeMainThread() throws InstantiationException {
        ThreadGroup system = (ThreadGroup)(Object) new ThreadGroupPatch();
        ThreadGroup group =
                (ThreadGroup)(Object) new ThreadGroupPatch(system, "main", Thread.MAX_PRIORITY, false);
        // The constructor recognises the first thread by its being the current one.
        Thread main = (Thread)Unsafe.getUnsafe().allocateInstance(Thread.class);
        Threads.main = main;
        ThreadPatch.of(main).construct(group, "main", 0, null, 0);
        return main;
    }
}
