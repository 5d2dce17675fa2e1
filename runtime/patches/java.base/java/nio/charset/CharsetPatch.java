package java.nio.charset;

import jaot.abi.Intrinsics;
import jaot.annotation.Alias;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.annotation.Replace;
import jaot.annotation.Reset;
import jaot.annotation.RunTimeOnly;
import jaot.gates.Features;
import jaot.resources.JdkData;
import jaot.text.Ascii;
import jaot.text.CharsetChoice;
import jaot.text.Charsets;
import java.nio.charset.spi.CharsetProvider;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import jdk.internal.util.StaticProperty;

@Patch(Charset.class)
final class CharsetPatch {
    @Alias @Reset static volatile Object[] cache1;
    @Alias @Reset static volatile Object[] cache2;
    @Alias @RunTimeOnly static Charset defaultCharset;

    @Redirect(call = "java/lang/String.compareToIgnoreCase",
            why = "Names are ASCII, and it would bring Unicode's tables into every program.")
    static int
    compareNames(String name, String other) {
        return Ascii.toLowerCase(name).compareTo(Ascii.toLowerCase(other));
    }

    private interface Installed {
        boolean EXIST = JdkData.classPathProvides(CharsetProvider.class);
    }

    private interface All {
        List<Charset> CHARSETS = CharsetChoice.loadAll();
    }

    @Original("lookup2") private static native Charset lookUpByReflection(String name);

    @Original("availableCharsets") private static native SortedMap<String, Charset> listByReflection();

    @Alias static native void checkName(String name);

    @Alias static native void cache(String name, Charset charset);

    @Alias static native Charset lookupViaProviders(String name);

    @Alias static native Iterator<CharsetProvider> providers();

    @Replace("The JDK loads charsets by reflection. The image has each that a name in the program can find.")
    static Charset lookup2(String name) {
        Charset charset = Intrinsics.isBuildTime() ? CharsetChoice.load(name) : Charsets.find(name);
        if (charset == null && Features.fallbacks) {
            return lookUpByReflection(name);
        }
        if (charset == null && Installed.EXIST) {
            charset = lookupViaProviders(name);
        }
        if (charset == null) {
            checkName(name);
        } else {
            cache(name, charset);
        }
        return charset;
    }

    @Replace("The JDK loads charsets by reflection.")
    static SortedMap<String, Charset> availableCharsets() {
        if (Intrinsics.isOpenWorld()) {
            return listByReflection();
        }
        SortedMap<String, Charset> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Charset charset : All.CHARSETS) {
            byName.putIfAbsent(charset.name(), charset);
        }
        if (Installed.EXIST) {
            providers().forEachRemaining(provider
                    -> provider.charsets().forEachRemaining(each -> byName.putIfAbsent(each.name(), each)));
        }
        return Collections.unmodifiableSortedMap(byName);
    }

    @Replace("The look-up of the JDK loads charsets by reflection.")
    static Charset defaultCharset() {
        Charset charset = defaultCharset;
        if (charset == null) {
            defaultCharset = charset = Charsets.findOrUtf8(StaticProperty.fileEncoding());
        }
        return charset;
    }
}
