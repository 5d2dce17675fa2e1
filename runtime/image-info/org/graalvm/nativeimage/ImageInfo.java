package org.graalvm.nativeimage;

/**
 * Stands in for the class of GraalVM's SDK when jaot runs as native-image. Programs are compiled
 * against it without shipping it, and the SDK's own needs GraalVM's compiler to give true answers.
 */
public final class ImageInfo {
    public static final String PROPERTY_IMAGE_CODE_KEY = "org.graalvm.nativeimage.imagecode";
    public static final String PROPERTY_IMAGE_CODE_VALUE_BUILDTIME = "buildtime";
    public static final String PROPERTY_IMAGE_CODE_VALUE_RUNTIME = "runtime";
    public static final String PROPERTY_IMAGE_KIND_KEY = "org.graalvm.nativeimage.kind";
    public static final String PROPERTY_IMAGE_KIND_VALUE_EXECUTABLE = "executable";
    public static final String PROPERTY_IMAGE_KIND_VALUE_SHARED_LIBRARY = "shared";

    private ImageInfo() {}

    public static boolean inImageCode() {
        return true;
    }

    public static boolean inImageRuntimeCode() {
        return true;
    }

    /** An initialiser that jaot runs early gets the answers that it would get at run time. */
    public static boolean inImageBuildtimeCode() {
        return false;
    }

    public static boolean isExecutable() {
        return !isSharedLibrary();
    }

    public static boolean isSharedLibrary() {
        return PROPERTY_IMAGE_KIND_VALUE_SHARED_LIBRARY.equals(System.getProperty(PROPERTY_IMAGE_KIND_KEY));
    }
}
