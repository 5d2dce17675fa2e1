// Call sites of StringConcatFactory that javac does not write. Inputs/generators writes them.
// CHECK: makeConcat: 1null
// CHECK: bad recipe: java.lang.BootstrapMethodError

public class ConcatRecipes {
    public static void main(String[] args) {
        Site.show("makeConcat", ConcatSites::plainConcat);
        Site.show("constants in a recipe", ConcatSites::constantConcat);
        Site.show("bad recipe", ConcatSites::badRecipe);
    }
}
