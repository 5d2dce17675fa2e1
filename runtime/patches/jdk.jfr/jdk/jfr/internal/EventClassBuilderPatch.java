package jdk.jfr.internal;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.lang.classfile.ClassBuilder;

@Patch(EventClassBuilder.class)
final class EventClassBuilderPatch {
    @Replace("Only HotSpot lets a class override Event.set, and only a recording reads the values.")
    void buildSetMethod(ClassBuilder builder) {}
}
