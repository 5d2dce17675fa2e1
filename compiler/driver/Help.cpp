#include "driver/Help.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

const StringLiteral jaot::jaotHelp = R"(usage: jaot [options] Main.jar
       jaot [options] -cp PATH pkg.Main
       jaot [options] -p PATH -m module[/pkg.Main]
       jaot [options] [-cp PATH] Main.java [Other.java ...]
       jaot [options] jdk.pkg.Main

Compiles a Java program to a native executable.

input:
  @FILE           read more arguments from FILE, as java does
  -cp PATH        jars and folders, separated by ':'; 'lib/*' is every jar in lib
                  (also -classpath and --class-path)
  -p PATH         modules and folders of them, separated by ':' (also --module-path)
  -m MODULE       start this module, or MODULE/pkg.Main (also --module)
  --add-modules LIST
                  resolve these modules too
  --enable-preview
                  allow preview features (implied if the main class uses them)
  --jdk FOLDER    take the class library from this JDK 25 (default: JAOT_JDK, else a
                  search of JAVA_HOME, the PATH and the usual folders)

output:
  -o FILE         write to FILE (default: named after the jar or class)
  --static        link libc in too, so that the executable needs no other file
  --pie           make the executable position-independent
  --shared        make a shared library and a C header
  --export NAME   with --shared, give C the public static methods of a class, or one
                  method as 'pkg.Class.method' or 'pkg.Class.method=c_name'; may be repeated
  --target=TRIPLE x86_64-linux-gnu (the default) or aarch64-linux-gnu
  --sysroot FOLDER
                  take the start files and the static libc from under this folder
  -march=NAME     the oldest processor to run on: compatibility, native, or a name such as
                  znver4 (default: x86-64-v3, or armv8-a)
  -g              describe the code for gdb and perf; implies -O0 unless a level is given

contents:
  --keep PATTERN  keep a class, 'pkg.*' or 'pkg.**' for reflection; may be repeated
  --reflect=RULE  what else to keep: auto (what the program can get to, the default),
                  all (the whole class path too) or declared (only constants and metadata)
  --locales=LIST  embed the locale data of only these languages, as in en,de (default: all)
  --charsets=LIST also embed these charsets, or 'all', for machines whose own encoding
                  is not UTF-8, ISO-8859-1 or ASCII
  --exclude-resources GLOB
                  leave out the resources whose names match; may be repeated

speed:
  -O2             optimise (the default)
  -Os             optimise for size
  -O0             build quickly
  --pgo-instrument
                  make an executable that writes a profile as it ends, to the file that
                  JAOT_PROFILE names (default: jaot.profile)
  --pgo=FILE      optimise with a profile; may be repeated
  -j N            use N threads (default: one for each core)
  --no-cache      neither read nor write the cache of compiled code

information:
  --why=NAME      print the shortest chain from main to a class, or to Class.method
  --report=FILE   write a map of the output to FILE.html or FILE.json; may be repeated
  --time-report   print the time and memory of each step of the build
  --emit=STAGE    print a stage and stop: reachable, ir or llvm
  --only=PREFIX   with --emit, print only the methods whose name starts with PREFIX
  -q              print only errors
  --help          print this text
  --version       print the version

options for the executable:
  -Dkey=value, -XmxSIZE, -XmsSIZE, -XssSIZE, -ea, -verbose:gc, -XX:..., --add-opens ...
                  become its defaults. As it runs, it takes leading -Xmx, -Xms, -Xss, -XX: and
                  -verbose:gc, and any option after -J, as in -J-Dkey=value
  --runtime-options
                  let it take leading -D, -ea and -da too
  --no-runtime-options
                  leave its whole command line to the program
)";

const StringLiteral jaot::nativeImageHelp = R"(usage: native-image [options] pkg.Main [name]
       native-image [options] -jar Main.jar [name]
       native-image [options] -m module[/pkg.Main] [name]

Runs jaot with the options of GraalVM's native-image. Those that jaot does not need are
accepted with a note.

  @FILE           read more arguments from FILE
  -cp PATH        the class path (also -classpath and --class-path)
  -p PATH         the module path (also --module-path)
  -o FILE         write to FILE
  --static        link libc in too
  --shared        make a shared library; name its functions with --export
  --target=NAME   linux-amd64 or linux-aarch64
  -march=NAME     the oldest processor to run on, or 'list'
  -Ob, -Os, -O2   build quickly, optimise for size, or optimise (the default)
  -g              describe the code for gdb and perf
  --pgo-instrument, --pgo[=FILES]
                  write or read a profile (default: default.iprof)
  --emit build-report[=FILE]
                  write a map of the output as an HTML page
  --exclude-config JAR_PATTERN FILE_PATTERN
                  pass over the metadata that matches
  --parallelism=N use N threads
  --silent        print only errors
  --verbose       print the jaot command too
  --dry-run       print the jaot command and stop
  --help          print this text
  --version       print the version

of jaot alone:
  --runtime-option=OPTION
                  a default of the executable, such as -Dkey=value
  --no-image-code leave the property org.graalvm.nativeimage.imagecode unset
  --keep, --reflect, --why, --report, --export, --pie, --sysroot, --jdk, --locales, --charsets,
  --exclude-resources, --no-cache, --time-report, --runtime-options (the default),
  --no-runtime-options
                  as 'jaot --help' says
)";

std::vector<StringRef> jaot::optionsIn(StringRef help) {
  SmallVector<StringRef> words;
  SplitString(help, words, " \n,;()[]");
  std::vector<StringRef> options;
  for (StringRef word : words)
    if (word.starts_with("-"))
      options.push_back(word.split('=').first);
  return options;
}

Error jaot::unknownOption(StringRef word, ArrayRef<StringRef> known, StringRef command) {
  constexpr size_t mostEdits = 3;
  StringRef name = word.split('=').first, nearest;
  // Every short option is near every other.
  unsigned limit = std::min(mostEdits, (name.size() - 1) / 3);
  for (StringRef option : known) {
    if (limit == 0)
      break;
    unsigned edits = name.edit_distance(option, /*AllowReplacements=*/true, limit);
    if (edits > 0 && edits <= limit) {
      nearest = option;
      limit = edits - 1;
    }
  }
  std::string start = ("unknown option '" + word + "'; ").str();
  return nearest.empty() ? createStringError(start + "see '" + command + " --help'")
                         : createStringError(start + "did you mean '" + nearest + "'?");
}
