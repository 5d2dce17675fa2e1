// -ea and -da switch assertions for all, for a tree of packages or for a class, and the narrowest wins.
// ALSO: -ea
// ALSO: -ea:lib...
// ALSO: -da:lib.inner... -ea:lib... -ea:...
// ALSO: -enableassertions -da:AssertionFlags -da:lib... -ea:lib.inner.Checked

public class AssertionFlags {
    public static void main(String[] args) {
        boolean on = false;
        assert on = true;
        System.out.println("asserts: " + on + " " + lib.inner.Checked.asserts());
    }
}
