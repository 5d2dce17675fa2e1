"""Configures lit. The build folder's test/lit.site.cfg.py sets the paths, then loads this."""

import os
import shlex
import sys

import lit.formats

config.name = "jaot"
config.test_format = lit.formats.ShTest()
config.test_source_root = os.path.dirname(__file__)
config.suffixes = [".test", ".java"]
config.excludes = ["Inputs"]

# FileCheck, not, split-file and LLVM's other tools come from the PATH.
config.environment["PATH"] = os.pathsep.join(
    [config.jaot_bin_dir, config.llvm_tools_dir, config.environment["PATH"]]
)
config.environment["JAOT_JDK"] = config.jdk_home
config.environment["XDG_CACHE_HOME"] = os.path.join(config.test_exec_root, "cache")
config.environment["LC_ALL"] = "C.UTF-8"


def substitute(name, *words):
    config.substitutions.append((rf"%{name}\b", shlex.join(words)))


quick_start = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"]
substitute("jaot", f"{config.jaot_bin_dir}/jaot")
substitute("javac", f"{config.jdk_home}/bin/javac", *quick_start)
substitute("java", f"{config.jdk_home}/bin/java")
substitute("jar", f"{config.jdk_home}/bin/jar", *quick_start)
substitute("jdk", config.jdk_home)
substitute("python", sys.executable)
substitute("edit", sys.executable, f"{config.test_source_root}/Inputs/edit.py")
substitute("zip", sys.executable, f"{config.test_source_root}/Inputs/make_zip.py")
