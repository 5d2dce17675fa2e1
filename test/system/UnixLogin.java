// The Unix login module knows the user.

import com.sun.security.auth.module.UnixSystem;

public class UnixLogin {
    public static void main(String[] args) {
        UnixSystem login = new UnixSystem();
        System.out.println("user: " + login.getUsername() + " " + login.getUid() + " " + login.getGid());
    }
}
