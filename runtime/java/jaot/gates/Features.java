package jaot.gates;

/**
 * Gates for the large features of the JDK that a program may use anyway. Where it does not, a patch takes a
 * leaner way. compiler/jdk/Gates.h says how gates work.
 */
public final class Features {
    /** The program can make URLs other than those of resources and local files. */
    public static boolean ownUrls;
    /** The program can both make URLs of its own and open them. */
    public static boolean anyProtocol;
    /** There are class loaders other than the JDK's three. */
    public static boolean otherClassLoaders;
    /** A FileSystemProvider of the class path has instances. */
    public static boolean classPathFileSystems;
    /** A ResourceBundle.Control of the class path has instances. */
    public static boolean bundleControls;
    /** The class Security is in use. */
    public static boolean securitySettings;
    /** The logging framework is in use, or the class path has a LoggerFinder. */
    public static boolean logging;
    /** GSS-API, JAAS or Kerberos is in use. */
    public static boolean kerberos;
    /** A Cloneable or Serializable class with a finalizer has instances. */
    public static boolean finalizedCopies;
    /** The class path has a call of a var handle. Unlike the JDK's calls, it may not fit the handle. */
    public static boolean ownVarHandleCalls;
    /** A manifest seals a package. */
    public static boolean sealedPackages;
    /** An embedded file is too large to unpack whole. */
    public static boolean largeResources;
    /** A class comes from a signed jar. */
    public static boolean signedClasses;
    /** The classes of a package differ in their signers. */
    public static boolean rivalSigners;
    /** A class has a supertype that no declaration of a module gives it access to. */
    public static boolean concealedSupertypes;
    /** Under java, a launcher of Spring Boot would start the program. */
    public static boolean springLauncher;
    /** That launcher is the PropertiesLauncher. */
    public static boolean springLoaderProperties;
    /** Under java, the launcher of Quarkus would start the program. */
    public static boolean quarkusLauncher;
    /** The JDK reads a file under java.home. */
    public static boolean homeFiles;
    /**
     * The build is open. Unlike Intrinsics.isOpenWorld, this also says that the code it guards is unlikely.
     */
    public static boolean fallbacks;

    private Features() {}

    /**
     * For an open build, whose interpreter may lead anywhere. The gates that tell of the input stay as they
     * are.
     */
    static void openAll() {
        ownUrls = anyProtocol = otherClassLoaders = classPathFileSystems = bundleControls =
                ownVarHandleCalls = true;
        securitySettings = logging = kerberos = homeFiles = finalizedCopies = fallbacks = true;
        Conversions.allow(null);
        LocaleZones.allow(null);
        ParallelStreams.allow(1);
        PatternFeatures.allow(null);
        Subformats.allow(null);
    }
}
