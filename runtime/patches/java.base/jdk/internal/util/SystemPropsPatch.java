package jdk.internal.util;

import jaot.abi.Intrinsics;
import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.boot.ModulePath;
import jaot.launcher.RuntimeOptions;
import jaot.posix.Account;
import jaot.posix.Libc;
import jaot.posix.MachineLocale;
import jaot.posix.Paths;
import jaot.posix.PlatformText;
import jaot.resources.EmbeddedFiles;
import java.util.List;

final class SystemPropsPatch {
    private SystemPropsPatch() {}

    /** The properties that the machine and the command line give. SystemProps derives the rest. */
    @Patch(SystemProps.Raw.class)
    static final class RawPatch {
        @Alias static int _display_country_NDX;
        @Alias static int _display_language_NDX;
        @Alias static int _display_script_NDX;
        @Alias static int _display_variant_NDX;
        @Alias static int _file_separator_NDX;
        @Alias static int _format_country_NDX;
        @Alias static int _format_language_NDX;
        @Alias static int _format_script_NDX;
        @Alias static int _format_variant_NDX;
        @Alias static int _java_io_tmpdir_NDX;
        @Alias static int _line_separator_NDX;
        @Alias static int _native_encoding_NDX;
        @Alias static int _os_arch_NDX;
        @Alias static int _os_name_NDX;
        @Alias static int _os_version_NDX;
        @Alias static int _path_separator_NDX;
        @Alias static int _sun_arch_data_model_NDX;
        @Alias static int _sun_cpu_endian_NDX;
        @Alias static int _sun_io_unicode_encoding_NDX;
        @Alias static int _sun_jnu_encoding_NDX;
        @Alias static int _user_dir_NDX;
        @Alias static int _user_home_NDX;
        @Alias static int _user_name_NDX;
        @Alias static int FIXED_LENGTH;

        /** Keys and values in turn. A later value for a key wins. */
        @Replace
        static String[] vmProperties() {
            RuntimeOptions options = RuntimeOptions.current();
            String[] defaults = {
                    // clang-format off
            "java.class.path", Intrinsics.isOpenWorld() ? EmbeddedFiles.searchPath(false) : "",
            "java.home", Paths.executable(),
            "java.library.path", libraryPath(),
            "sun.boot.library.path", "",
            "sun.java.command", options.command(),
            "sun.java.launcher", "SUN_STANDARD",
                    // clang-format on
            };
            // As on HotSpot, -D does not change these.
            String[] fixed = {
                    // clang-format off
            "java.vm.info", "compiled ahead of time",
            "java.vm.name", "jaot 64-Bit VM",
            "java.vm.specification.name", "Java Virtual Machine Specification",
            "java.vm.specification.vendor", "Oracle Corporation",
            "java.vm.specification.version", VersionPropsPatch.VERSION_SPECIFICATION,
            "java.vm.vendor", "jaot",
            "java.vm.version", VersionPropsPatch.java_runtime_version,
            "jdk.debug", "release",
                    // clang-format on
            };
            List<String> given = options.properties();
            if (Intrinsics.isOpenWorld() && ModulePath.isUsed) {
                given.add("jdk.module.path");
                given.add(EmbeddedFiles.searchPath(true));
            }
            String[] all = new String[defaults.length + given.size() + fixed.length];
            System.arraycopy(defaults, 0, all, 0, defaults.length);
            for (int i = 0; i < given.size(); i++) {
                all[defaults.length + i] = given.get(i);
            }
            System.arraycopy(fixed, 0, all, all.length - fixed.length, fixed.length);
            return all;
        }

        private static String libraryPath() {
            String standard = "/usr/java/packages/lib:/usr/lib64:/lib64:/lib:/usr/lib";
            String extra = PlatformText.environmentVariable("LD_LIBRARY_PATH");
            return extra == null ? standard : extra + ":" + standard;
        }

        @Replace
        static String[] platformProperties() {
            String[] values = new String[FIXED_LENGTH];
            describeSystem(values);
            describeLocale(values);
            describeUser(values);
            return values;
        }

        private static void describeSystem(String[] values) {
            values[_os_name_NDX] = "Linux";
            values[_os_arch_NDX] = PlatformText.fromC(Libc.architecture());
            values[_os_version_NDX] = PlatformText.fromC(Libc.kernelRelease());
            values[_file_separator_NDX] = "/";
            values[_path_separator_NDX] = ":";
            values[_line_separator_NDX] = "\n";
            values[_java_io_tmpdir_NDX] = "/tmp";
            values[_sun_arch_data_model_NDX] = "64";
            values[_sun_cpu_endian_NDX] = "little";
            values[_sun_io_unicode_encoding_NDX] = "UnicodeLittle";
        }

        private static void describeLocale(String[] values) {
            values[_native_encoding_NDX] = MachineLocale.encoding();
            values[_sun_jnu_encoding_NDX] = MachineLocale.encoding();
            MachineLocale display = MachineLocale.forDisplay();
            values[_display_language_NDX] = display.language;
            values[_display_country_NDX] = display.country;
            values[_display_script_NDX] = display.script;
            values[_display_variant_NDX] = display.variant;
            MachineLocale format = MachineLocale.forFormats();
            values[_format_language_NDX] = format.language;
            values[_format_country_NDX] = format.country;
            values[_format_script_NDX] = format.script;
            values[_format_variant_NDX] = format.variant;
        }

        private static void describeUser(String[] values) {
            Account user = Account.own();
            values[_user_name_NDX] = user == null ? "?" : PlatformText.decode(user.name);
            values[_user_home_NDX] = homeOf(user);
            byte[] directory = Paths.workingDirectory();
            if (directory == null) {
                throw new Error("Properties init: Could not determine current working directory.");
            }
            values[_user_dir_NDX] = PlatformText.decode(directory);
        }

        /** HOME counts only where the account has no home, or has the root as its home. */
        private static String homeOf(Account user) {
            if (user != null && user.home != null && user.home.length > 1) {
                return PlatformText.decode(user.home);
            }
            String home = PlatformText.environmentVariable("HOME");
            return home == null || home.isEmpty() ? "?" : home;
        }
    }
}
