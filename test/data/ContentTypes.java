// The table of content types is embedded.
// CHECK: text/html

import java.net.URLConnection;

public class ContentTypes {
    public static void main(String[] args) {
        System.out.println(URLConnection.guessContentTypeFromName("a.html"));
    }
}
