package jaot.security;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.reflect.ClassNames;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.security.InvalidParameterException;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;

/**
 * Most of the JDK's security providers make an algorithm from its class name, which lets the compiler keep
 * only the types of algorithm that the program asks for. These patches make the others do so too.
 */
final class SecurityProviderPatches {
    private static final String REASON = "names the algorithms of every type in one method";

    private SecurityProviderPatches() {}

    static Object construct(Object self, Object parameter, boolean takesParameter)
            throws NoSuchAlgorithmException {
        Provider.Service service = (Provider.Service)self;
        if (parameter != null && !takesParameter) {
            throw new InvalidParameterException(
                    "constructorParameter not used with " + service.getType() + " engines");
        }
        String what = service.getType() + " for " + service.getAlgorithm() + " using "
                      + service.getProvider().getName();
        try {
            Class<?> type = Class.forName(
                    binaryName(service.getClassName()), true, ClassLoader.getSystemClassLoader());
            for (Constructor<?> constructor : type.getDeclaredConstructors()) {
                if (constructor.getParameterCount() == (takesParameter ? 1 : 0)) {
                    constructor.setAccessible(true);
                    return takesParameter ? constructor.newInstance(parameter) : constructor.newInstance();
                }
            }
            throw new NoSuchMethodException(type.getName() + ".<init>");
        } catch (InvocationTargetException e) {
            throw new NoSuchAlgorithmException("Error constructing " + what, e.getCause());
        } catch (ReflectiveOperationException | IllegalArgumentException e) {
            throw new NoSuchAlgorithmException("Error constructing " + what, e);
        }
    }

    /** Some of these providers put a dot before the name of a nested class. */
    private static String binaryName(String name) {
        int last = name.lastIndexOf('.');
        boolean isNested = Character.isUpperCase(name.charAt(name.lastIndexOf('.', last - 1) + 1));
        return isNested ? name.substring(0, last) + "$" + name.substring(last + 1) : name;
    }

    @Patch(Provider.Service.class)
    static final class AnyService {
        @Replace("no key can be of a class that was left out")
        Class<?> getKeyClass(String name) {
            return ClassNames.findInImage(name);
        }
    }

    @Patch(name = "sun.security.pkcs11.SunPKCS11")
    static final class Pkcs11 {
        @Replace("needs the JDK's own JNI library")
        Provider configure(String configuration) {
            throw new UnsupportedOperationException("jaot does not support PKCS#11 tokens");
        }
    }

    @Patch(name = "sun.security.ec.SunEC$ProviderService")
    static final class EllipticCurves {
        @Replace(REASON)
        Object newInstance(Object parameter) throws NoSuchAlgorithmException {
            return construct(this, parameter, false);
        }
    }

    @Patch(name = "sun.security.jgss.SunProvider$ProviderService")
    static final class Gss {
        @Replace(REASON)
        Object newInstance(Object parameter) throws NoSuchAlgorithmException {
            return construct(this, parameter, false);
        }
    }

    @Patch(name = "com.sun.security.sasl.gsskerb.JdkSASL$ProviderService")
    static final class GssSasl {
        @Replace(REASON)
        Object newInstance(Object parameter) throws NoSuchAlgorithmException {
            return construct(this, parameter, false);
        }
    }

    @Patch(name = "sun.security.provider.certpath.ldap.JdkLDAP$ProviderService")
    static final class Ldap {
        @Replace(REASON)
        Object newInstance(Object parameter) throws NoSuchAlgorithmException {
            return construct(this, parameter, true);
        }
    }

    @Patch(name = "com.sun.security.sasl.Provider$ProviderService")
    static final class Sasl {
        @Replace(REASON)
        Object newInstance(Object parameter) throws NoSuchAlgorithmException {
            return construct(this, parameter, false);
        }
    }

    @Patch(name = "sun.security.smartcardio.SunPCSC$ProviderService")
    static final class SmartCards {
        @Replace(REASON)
        Object newInstance(Object parameter) throws NoSuchAlgorithmException {
            return construct(this, parameter, true);
        }
    }

    @Patch(name = "org.jcp.xml.dsig.internal.dom.XMLDSigRI$ProviderService")
    static final class XmlSignatures {
        @Replace(REASON)
        Object newInstance(Object parameter) throws NoSuchAlgorithmException {
            return construct(this, parameter, false);
        }
    }
}
