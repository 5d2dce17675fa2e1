// A call site of LambdaMetafactory that can't be linked throws when it is reached. Inputs/generators writes them.
// CHECK: lambda of a class: java.lang.BootstrapMethodError
// CHECK: lambda with no target: java.lang.NoSuchMethodError

public class BadLambdas {
    public static void main(String[] args) {
        Site.show("lambda of a class", BadLambdaSites::notInterface);
        Site.show("lambda with no handle", BadLambdaSites::notHandle);
        Site.show("lambda of wrong arity", BadLambdaSites::wrongArity);
        Site.show("lambda with no target", BadLambdaSites::noTarget);
        Site.show("lambda with no interface", BadLambdaSites::noInterface);
    }
}
