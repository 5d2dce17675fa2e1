package jaot.reflect;

import jaot.annotation.Alias;
import jaot.annotation.Patch;

@Patch(name = "java.lang.AssertionStatusDirectives")
final class AssertionDirectivesPatch {
    @Alias String[] classes;
    @Alias boolean[] classEnabled;
    @Alias String[] packages;
    @Alias boolean[] packageEnabled;

    @Alias
    AssertionDirectivesPatch() {}
}
