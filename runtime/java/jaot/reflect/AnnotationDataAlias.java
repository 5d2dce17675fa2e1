package jaot.reflect;

import jaot.annotation.Patch;

/** Gives Mirror a name for a private class. */
@Patch(name = "java.lang.Class$AnnotationData")
final class AnnotationDataAlias {}
