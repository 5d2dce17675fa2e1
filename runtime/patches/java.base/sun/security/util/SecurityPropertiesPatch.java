package sun.security.util;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.gates.Features;
import jaot.security.ExceptionDetails;

@Patch(SecurityProperties.class)
final class SecurityPropertiesPatch {
    @Replace("the messages of URI and of sockets ask this, and Security is much larger than they are")
    static boolean includedInExceptions(String detail) {
        String details = Features.securitySettings
                                 ? SecurityProperties.getOverridableProperty(ExceptionDetails.KEY)
                                 : System.getProperty(ExceptionDetails.KEY, ExceptionDetails.DEFAULT);
        for (int start = 0, end; details != null && start < details.length(); start = end + 1) {
            end = (details + ",").indexOf(',', start);
            if (details.substring(start, end).trim().equalsIgnoreCase(detail)) {
                return true;
            }
        }
        return false;
    }
}
