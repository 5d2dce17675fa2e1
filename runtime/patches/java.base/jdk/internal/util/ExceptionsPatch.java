package jdk.internal.util;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.annotation.Replace;
import jaot.text.PlainFormat;
import java.io.IOException;
import java.net.BindException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.SocketException;
import java.net.SocketTimeoutException;

@Patch(Exceptions.class)
final class ExceptionsPatch {
    @Replace("The JDK reflects on the class of the exception, which is one of these if it takes a message.")
    static Exception create(Exception original, String message) {
        Exception copy = withMessage(original.getClass(), message);
        if (copy == null) {
            return original;
        }
        copy.setStackTrace(original.getStackTrace());
        return copy;
    }

    private static Exception withMessage(Class<?> type, String message) {
        if (type == ConnectException.class) {
            return new ConnectException(message);
        }
        if (type == BindException.class) {
            return new BindException(message);
        }
        if (type == NoRouteToHostException.class) {
            return new NoRouteToHostException(message);
        }
        if (type == SocketTimeoutException.class) {
            return new SocketTimeoutException(message);
        }
        if (type == SocketException.class) {
            return new SocketException(message);
        }
        return type == IOException.class ? new IOException(message) : null;
    }

    @Redirect(call = "java/lang/String.format", why = "every format that gets here has only %s")
    static String format(String format, Object[] arguments) {
        return PlainFormat.format(format, arguments);
    }
}
