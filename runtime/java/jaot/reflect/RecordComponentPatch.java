package jaot.reflect;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;

@Patch(RecordComponent.class)
final class RecordComponentPatch {
    @Alias Class<?> clazz;
    @Alias String name;
    @Alias Class<?> type;
    @Alias Method accessor;
    @Alias String signature;
    @Alias byte[] annotations;
    @Alias byte[] typeAnnotations;

    @Alias
    RecordComponentPatch() {}
}
