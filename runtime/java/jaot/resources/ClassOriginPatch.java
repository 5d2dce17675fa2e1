package jaot.resources;

import jaot.abi.Intrinsics;
import jaot.annotation.Alias;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.boot.BuildTime;
import jaot.boot.ModulePath;
import jaot.data.Reached;
import jaot.security.ProtectionDomains;
import java.io.InputStream;
import java.security.ProtectionDomain;
import jdk.internal.loader.BuiltinClassLoader;
import jdk.internal.loader.ClassLoaders;
import jdk.internal.reflect.Reflection;

/** Where a class came from, and the resources beside it. */
@Patch(Class.class)
public final class ClassOriginPatch {
    // The compiler fills these.

    private int classPathPosition;
    /** Null unless the class is signed. */
    public byte[] encodedSigners;
    /** Zero if all of its package has the same signers. Otherwise equal for the same certificates. */
    public int contestedCertificates;

    /** Null unless the class is from the class path or the module path. */
    public static Archive entryOf(Class<?> type) {
        boolean isOnClassPath = !type.isArray()
                                && (!type.getModule().isNamed() || ModulePath.contains(type.getModule()))
                                && type.getClassLoader() == ClassLoaders.appClassLoader();
        int position = ((ClassOriginPatch)(Object)type).classPathPosition;
        return isOnClassPath && position < Archives.ClassPath.ALL.length ? Archives.ClassPath.ALL[position]
                                                                         : null;
    }

    @Alias private native String resolveName(String name);

    @Replace("needs no URL")
    InputStream getResourceAsStream(String relativeName) {
        Class<?> type = (Class<?>)(Object)this;
        String name = resolveName(relativeName);
        ClassLoader loader = type.getClassLoader();
        Module module = type.getModule();
        if (!module.isNamed()) {
            return (loader != null ? loader : ClassLoader.getSystemClassLoader()).getResourceAsStream(name);
        }
        Class<?> caller = Reflection.getCallerClass();
        return Resources.isHidden(module, name, caller) ? null
                                                        : Resources.open(loader, module.getName(), name);
    }

    @Original("getSigners") private native Object[] givenSigners();

    @Replace("the JDK's loaders set the signers when they load a class, and here nothing is loaded")
    Object[] getSigners() {
        if (Intrinsics.isBuildTime()) {
            BuildTime.waitForRunTime("it asks for signers");
        }
        return Reached.signedClasses && encodedSigners != null && !((Class<?>)(Object)this).isHidden()
                ? getProtectionDomain().getCodeSource().getCertificates()
                : givenSigners();
    }

    @Original("getProtectionDomain") private native ProtectionDomain givenProtectionDomain();

    @Replace("the JDK's loaders make a domain when they load a class, and here nothing is loaded")
    ProtectionDomain getProtectionDomain() {
        Class<?> type = (Class<?>)(Object)this;
        boolean hasLocation = !type.isArray() && type.getClassLoader() instanceof BuiltinClassLoader;
        ProtectionDomain domain = hasLocation ? ProtectionDomains.of(type) : null;
        return domain != null ? domain : givenProtectionDomain();
    }
}
