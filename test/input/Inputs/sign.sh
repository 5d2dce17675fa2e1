#!/bin/sh
# sign.sh JDK JAR KEY [OPTION...] signs a jar. It first makes the key, if that is new.
set -e
bin=$1/bin jar=$2 key=$3
shift 3
set -- -J-XX:TieredStopAtLevel=1 -keystore "$key.p12" -storepass secret "$@"
[ -e "$key.p12" ] ||
  "$bin/keytool" -J-XX:TieredStopAtLevel=1 -keystore "$key.p12" -storepass secret -genkeypair \
    -alias "$key" -keyalg EC -dname "CN=$key"
"$bin/jarsigner" "$@" "$jar" "$key"
