package plugin;

public class Greeter implements Runnable {
    @Override
    public void run() {
        String location = getClass().getProtectionDomain().getCodeSource().getLocation().getPath();
        System.out.println(getClass().getModule().getName() + " " + getClass().getClassLoader().getName() + " "
            + location.substring(location.lastIndexOf('/')) + " " + new Throwable().getStackTrace()[0]);
    }
}
