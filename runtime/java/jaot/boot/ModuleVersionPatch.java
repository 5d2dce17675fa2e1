package jaot.boot;

import jaot.annotation.Patch;

@Patch(Module.class)
public final class ModuleVersionPatch {
    /** For stack traces, which would otherwise keep every module's descriptor in the image. */
    public String version;

    /** Whether it is from the module path. */
    boolean isApplication;

    private ModuleVersionPatch() {}
}
