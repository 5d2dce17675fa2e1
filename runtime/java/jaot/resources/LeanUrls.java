package jaot.resources;

import jaot.annotation.Alias;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.annotation.Replace;
import jaot.data.Reached;
import jaot.reflect.LeftOutError;
import jaot.reflect.Misses;
import jaot.runtime.LeanCalls;
import java.io.IOException;
import java.net.URL;
import java.text.Collator;
import java.util.Locale;
import java.util.ResourceBundle;
import jdk.internal.access.SharedSecrets;
import jdk.internal.loader.ClassLoaders;
import jdk.internal.util.Exceptions;
import sun.net.www.protocol.file.FileURLConnection;
import sun.net.www.protocol.http.HttpCallerInfo;
import sun.net.www.protocol.http.Negotiator;

/** Keeps jars, locales and Kerberos out of programs that only use URLs and resources. */
final class LeanUrls {
    private LeanUrls() {}

    @Patch(Module.class)
    static final class ModuleResources {
        @Redirect(call = "java/lang/ClassLoader.findResource", why = "the JDK's own loaders never get here")
        static URL findInOtherLoader(LoaderAlias loader, String module, String name) throws IOException {
            return Reached.otherClassLoaders ? loader.findResource(module, name) : null;
        }
    }

    @Patch(ClassLoader.class)
    static final class LoaderAlias {
        @Alias native URL findResource(String module, String name) throws IOException;
    }

    @Patch(name = "jdk.internal.loader.BootLoader$PackageHelper")
    static final class BootPackages {
        @Replace("every boot package is in a module, so none has a manifest")
        static Package definePackage(String name, String location) {
            Module module = ModuleLayer.boot().findModule(location.substring("jrt:/".length())).orElseThrow();
            return SharedSecrets.getJavaLangAccess().definePackage(
                    BootLoaderAlias.bootLoader(), name, module);
        }
    }

    @Patch(ClassLoaders.class)
    static final class BootLoaderAlias {
        @Alias static native jdk.internal.loader.BuiltinClassLoader bootLoader();
    }

    @Patch(ResourceBundle.class)
    static final class Bundles {
        @Redirect(call = "java/util/ResourceBundle$Control.needsReload",
                why = "the JDK's controls let no bundle expire")
        static boolean
        isStale(ResourceBundle.Control control, String name, Locale locale, String format, ClassLoader loader,
                ResourceBundle bundle, long loadTime) {
            return Reached.bundleControls
                    && control.needsReload(name, locale, format, loader, bundle, loadTime);
        }
    }

    @Patch(Exceptions.class)
    static final class Messages {
        @Redirect(call = "java/lang/String.format", why = "every format that gets here has only %s")
        static String format(String format, Object[] arguments) {
            return LeanCalls.format(format, arguments);
        }
    }

    @Patch(FileURLConnection.class)
    static final class FolderListings {
        @Redirect(call = "java/text/Collator.getInstance",
                why = "only the program's own URLs and a folder of the class path need it")
        static Collator
        newCollator() {
            if (!Reached.anyProtocol && !RunTimeFolder.isUsed) {
                throw new LeftOutError("the code that lists a folder through a URL");
            }
            return Collator.getInstance();
        }
    }

    /** Negotiate authentication brings Kerberos, JAAS, JNDI and RMI, which together are larger than TLS. */
    @Patch(Negotiator.class)
    static final class Negotiation {
        @Original("getNegotiator") private static native Negotiator newNegotiator(HttpCallerInfo caller);

        @Replace("without Kerberos, HTTP goes on to the next scheme, as it does where there is no ticket")
        static Negotiator getNegotiator(HttpCallerInfo caller) {
            if (Reached.kerberos) {
                return newNegotiator(caller);
            }
            Misses.report("jaot left Negotiate authentication out of this executable; build it with --keep "
                          + "org.ietf.jgss.GSSManager");
            return null;
        }
    }
}
