package java.lang.module;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.text.Ascii;
import java.util.Set;

@Patch(ModuleDescriptor.class)
final class ModuleDescriptorPatch {
    @Replace("joins with streams, which every program that checks access would then carry")
    private static String toString(Set<?> modifiers, String subject) {
        StringBuilder text = new StringBuilder();
        for (Object modifier : modifiers) {
            text.append(Ascii.toLowerCase(modifier.toString())).append(' ');
        }
        return text.append(subject).toString();
    }
}
