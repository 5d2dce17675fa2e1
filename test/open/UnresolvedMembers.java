// An interpreted instruction that cannot be linked throws java's error, each time that it runs.
public class UnresolvedMembers {
    public static void main(String[] arguments) {
        for (String name : new String[] {"NoField", "NoMethod", "NoClass", "PrivateField", "NotStatic", "NotExported", "NewInterface"}) {
            Class<?> type = Unusuals.define(name);
            for (int round = 0; round < 2; round++)
                try {
                    System.out.println(Unusuals.run(type));
                } catch (Throwable failure) {
                    System.out.println(Reloader.plain(failure));
                }
        }
    }
}
