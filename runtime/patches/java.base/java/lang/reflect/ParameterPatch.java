package java.lang.reflect;

import jaot.annotation.Alias;
import jaot.annotation.Patch;

@Patch(Parameter.class)
final class ParameterPatch {
    @Alias
    ParameterPatch(String name, int modifiers, Executable executable, int index) {}
}
