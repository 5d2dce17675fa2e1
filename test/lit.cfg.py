"""Configures lit. The build folder's test/lit.site.cfg.py sets the paths, then loads this."""

import os
import shlex
import shutil
import subprocess
import sys

sys.dont_write_bytecode = True
sys.path.insert(0, os.path.dirname(__file__))

import case_format  # noqa: E402

config.name = "jaot"
config.test_format = case_format.CasesAndScripts(lit_config.params)
config.test_source_root = os.path.dirname(__file__)
config.suffixes = [".test", ".java"]
config.excludes = ["Inputs"]
# A folder's lit.local.cfg may set these, for the executables that its cases share.
config.case_build_options = []
config.interpreted_levels = []

# FileCheck, not, split-file and LLVM's other tools come from the PATH.
config.environment["PATH"] = os.pathsep.join(
    [config.jaot_bin_dir, config.llvm_tools_dir, config.environment["PATH"]]
)
config.environment["JAOT_JDK"] = config.jdk_home
config.environment["XDG_CACHE_HOME"] = os.path.join(config.test_exec_root, "cache")
if "methods" in lit_config.params:
    # The instrumented builds stay apart from those of a run that compares.
    default = os.path.join(os.path.dirname(config.jaot_bin_dir), "methods")
    config.test_exec_root = os.path.abspath(lit_config.params["methods"] or default)
    os.makedirs(config.test_exec_root, exist_ok=True)
config.environment["LC_ALL"] = "C.UTF-8"
config.environment["JAOT_VERIFY_IR"] = "1"


def substitute(name, *words):
    config.substitutions.append((rf"%{name}\b", shlex.join(words)))


quick_start = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"]
if "stress" in lit_config.params:
    config.environment["JAOT_GC_STRESS"] = lit_config.params["stress"] or "2000"
    config.available_features.add("stress")
    substitute("jaot", f"{config.test_source_root}/Inputs/optimising-jaot")
else:
    substitute("jaot", f"{config.jaot_bin_dir}/jaot")
substitute("javac", f"{config.jdk_home}/bin/javac", *quick_start)
substitute("java", f"{config.jdk_home}/bin/java")
substitute("jar", f"{config.jdk_home}/bin/jar", *quick_start)
substitute("jdk", config.jdk_home)
substitute("python", sys.executable)
substitute("edit", sys.executable, f"{config.test_source_root}/Inputs/edit.py")
substitute("zip", sys.executable, f"{config.test_source_root}/Inputs/make_zip.py")
substitute("build", os.path.dirname(config.jaot_bin_dir))
substitute(
    "trust",
    "env",
    f"PYTHONPATH={os.path.dirname(config.test_source_root)}/tools",
    *(sys.executable, "-B", "-m", "trust", "--jdk", config.jdk_home),
    *("--build", os.path.dirname(config.jaot_bin_dir)),
)
substitute("examples", os.path.join(os.path.dirname(config.test_source_root), "examples"))
substitute("qemu", "qemu-aarch64", "-L", "/usr/aarch64-linux-gnu")
systems = os.path.expanduser("~/.local/share/jaot/systems")
substitute("systems", systems)
old_glibc = os.path.join(systems, "glibc-x86_64")
old_compiler = ["clang", "-fuse-ld=lld", "--gcc-toolchain=/usr", "-static-libgcc"]
substitute("oldcc", *old_compiler, f"--sysroot={old_glibc}")
substitute("oldloader", f"{old_glibc}/lib64/ld-2.28.so", "--library-path", f"{old_glibc}/lib64")
substitute(
    "mvn",
    "env",
    f"JAVA_HOME={config.jdk_home}",
    f"GRAALVM_HOME={os.path.dirname(config.jaot_bin_dir)}",
    "MAVEN_OPTS=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
    "mvn",
    "--batch-mode",
)


def succeeds(*command):
    return shutil.which(command[0]) and subprocess.run(command, capture_output=True).returncode == 0


in_own_network = ["unshare", "--map-root-user", "--net"]
features = {
    "aarch64": os.path.isdir(config.arm64_root) and shutil.which("qemu-aarch64"),
    "chromium": shutil.which("chromium"),
    "chroot": succeeds("unshare", "--map-root-user", "--root=/", "true"),
    "dpkg": shutil.which("dpkg-shlibdeps"),
    "fonts": succeeds("sh", "-c", "fc-list | grep -q DejaVuSans"),
    "gdb": succeeds("gdb", "-nx", "-batch", "-ex", "run", "true"),
    "ipv6": succeeds("grep", "-qw", "lo", "/proc/net/if_inet6"),
    # These fetch from Maven Central, so they run only when asked for: --param maven.
    "maven": "maven" in lit_config.params,
    "own-network": succeeds(*in_own_network, "ip", "link", "set", "lo", "up"),
    "own-ethernet": succeeds(*in_own_network, "ip", "link", "add", "type", "veth"),
    "second-file-system": os.access("/dev/shm", os.W_OK)
    and os.stat("/dev/shm").st_dev != os.stat(config.test_exec_root).st_dev,
    "sanitized": "sanitized" in lit_config.params,
    "perf": succeeds("perf", "stat", "-e", "cpu-clock:u", "true"),
    "softhsm": os.path.exists("/usr/lib/softhsm/libsofthsm2.so"),
    "xvfb": shutil.which("xvfb-run") and shutil.which("xauth"),
}
# These are there after `tools/dev fetch`.
for name in ["jdk-oldest", "jdk-newest", "glibc-x86_64", "glibc-aarch64"]:
    features[name] = os.path.isdir(os.path.join(systems, name))
config.available_features.update(name for name, is_there in features.items() if is_there)

# Maven's tests share its local repository.
lit_config.parallelism_groups["maven"] = 1
