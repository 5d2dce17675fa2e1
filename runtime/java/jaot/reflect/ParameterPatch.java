package jaot.reflect;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import java.lang.reflect.Executable;
import java.lang.reflect.Parameter;

@Patch(Parameter.class)
final class ParameterPatch {
    @Alias
    ParameterPatch(String name, int modifiers, Executable executable, int index) {}
}
