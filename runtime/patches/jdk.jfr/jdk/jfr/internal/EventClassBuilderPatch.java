package jdk.jfr.internal;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.MethodBuilder;
import java.lang.constant.MethodTypeDesc;
import java.util.function.Consumer;

@Patch(EventClassBuilder.class)
final class EventClassBuilderPatch {
    @Redirect(
            call = "java/lang/classfile/ClassBuilder.withMethod", why = "Event.set is final: see EventPatch.")
    static ClassBuilder
    withMethod(ClassBuilder builder, String name, MethodTypeDesc type, int flags,
            Consumer<? super MethodBuilder> body) {
        return builder.withMethod(name.equals("set") ? "set$field" : name, type, flags, body);
    }
}
