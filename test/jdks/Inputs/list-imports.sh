#!/bin/bash
# usage: list-imports.sh SOURCE JDK...
# Lists the JDK's helpers that the libraries named in SOURCE import. Some JDKs lack a library.
for jdk in "${@:2}"; do
  grep -oP '(?<=")lib/lib\w+[.]so' "$1" | while read -r library; do
    [[ ! -f $jdk/$library ]] || llvm-nm -D -u -j "$jdk/$library"
  done
done | grep -oE '^(JNU|JVM|jio)_[A-Za-z]+' | sort -u
