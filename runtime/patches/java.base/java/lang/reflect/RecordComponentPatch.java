package java.lang.reflect;

import jaot.annotation.Alias;
import jaot.annotation.Patch;

@Patch(RecordComponent.class)
public final class RecordComponentPatch {
    @Alias public Class<?> clazz;
    @Alias public String name;
    @Alias public Class<?> type;
    @Alias public Method accessor;
    @Alias public String signature;
    @Alias public byte[] annotations;
    @Alias public byte[] typeAnnotations;

    @Alias
    public RecordComponentPatch() {}
}
