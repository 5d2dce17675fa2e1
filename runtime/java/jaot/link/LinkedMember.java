package jaot.link;

import jaot.classfile.Attributes;
import jaot.classfile.Declaration;
import java.lang.reflect.Modifier;

/** A field or a method of a LinkedClass. */
public abstract sealed class LinkedMember permits LinkedField, LinkedMethod {
    public final LinkedClass owner;
    public final Declaration declaration;
    public final String name;
    public final String descriptor;
    final int flags;

    LinkedMember(LinkedClass owner, Declaration declaration) {
        this.owner = owner;
        this.declaration = declaration;
        name = declaration.name;
        descriptor = declaration.descriptor;
        // Before version 51 an initialiser is static whatever its flags say.
        flags = name.equals("<clinit>") ? Modifier.STATIC : declaration.flags;
    }

    /** Whether it has any of the flags. */
    public final boolean is(int anyFlags) {
        return (flags & anyFlags) != 0;
    }

    public final boolean isStatic() {
        return is(Modifier.STATIC);
    }

    public final Attributes attributes() {
        return declaration.attributes;
    }

    final boolean matches(String otherName, String otherDescriptor) {
        return name.equals(otherName) && descriptor.equals(otherDescriptor);
    }
}
