package jaot.reflect;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(Class.class)
final class MissingMemberPatch {
    @Alias native String getName();

    @Replace("joins the names with a stream, which every program that reflects would then carry")
    private String methodToString(String name, Class<?>[] parameters) {
        StringBuilder text = new StringBuilder(getName()).append('.').append(name).append('(');
        for (int i = 0; parameters != null && i < parameters.length; i++) {
            text.append(i == 0 ? "" : ",").append(parameters[i] == null ? "null" : parameters[i].getName());
        }
        return text.append(')').toString();
    }
}
