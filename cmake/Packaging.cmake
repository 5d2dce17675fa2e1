# The manual, the licences, and CPack's .deb and tarball.

install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/jaot)
install(FILES LICENSE DESTINATION share/doc/jaot RENAME copyright)
install(DIRECTORY docs DESTINATION share/doc/jaot)
# The notices of the libraries that lib/jaot and bin/jaot hold copies of.
foreach(package libgc-dev libffi-dev libzstd-dev zlib1g-dev liblld-22-dev)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION share/doc/jaot/notices
          RENAME ${package} OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The jaot project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "ahead-of-time compiler for Java")
set(CPACK_PACKAGE_DESCRIPTION
    "Compiles a Java program into one executable that needs no JVM.\nThe class library comes from an installed JDK 25.")
set(CPACK_PACKAGE_FILE_NAME jaot-${PROJECT_VERSION}-linux-x86_64)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_GENERATOR "")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps misses libLLVM. The rest is what a link takes: see compiler/link/Toolchain.cpp.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libllvm22, libc6-dev, libgcc-12-dev | gcc")
# A JDK may well be installed without a package.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "openjdk-25-jdk-headless | temurin-25-jdk")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libc6-dev-arm64-cross, libgcc-12-dev-arm64-cross, gdb")
include(CPack)
