# What goes into every program: the runtime for each processor, and the support classes.

add_subdirectory(native)

file(GLOB_RECURSE java_sources CONFIGURE_DEPENDS java/*.java patches/*.java)

add_executable(jaot-layout ${PROJECT_SOURCE_DIR}/tools/layout.cpp)
target_include_directories(jaot-layout PRIVATE . native)
set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
set(layout ${generated}/jaot/abi/Layout.java)
file(MAKE_DIRECTORY ${generated}/jaot/abi)
add_custom_command(OUTPUT ${layout} COMMAND jaot-layout > ${layout} DEPENDS jaot-layout VERBATIM)
list(APPEND java_sources ${layout})

# Each folder of patches/ is compiled as part of the module that it is named after, and java/ as part
# of java.base. Classes of the two use each other, so one run of javac compiles them all.
set(patches ${CMAKE_CURRENT_SOURCE_DIR}/patches)
set(own_classes ${CMAKE_CURRENT_SOURCE_DIR}/java)
file(GLOB other_modules CONFIGURE_DEPENDS RELATIVE ${patches} patches/*)
list(REMOVE_ITEM other_modules java.base)
list(JOIN other_modules , other_module_list)
set(module_options
  --module-source-path ${patches}
  --patch-module java.base=${own_classes}:${generated}:${patches}/java.base
  --add-modules java.logging,${other_module_list}
  --add-reads java.base=java.logging,${other_module_list}
)
set(jar_contents -C classes/java.base .)
foreach(module ${other_modules})
  list(APPEND module_options --patch-module ${module}=${patches}/${module})
  list(APPEND jar_contents -C classes/${module} .)
endforeach()

# Any patch may use jaot's own classes.
file(GLOB own_packages CONFIGURE_DEPENDS RELATIVE ${own_classes}/jaot java/jaot/*)
foreach(package ${own_packages})
  list(APPEND module_options --add-exports java.base/jaot.${package}=${other_module_list})
endforeach()

# The JDK's hidden packages that are used from outside their modules.
list(APPEND module_options
  --add-exports java.base/jdk.internal.misc=jdk.security.auth
  --add-exports java.management/sun.management=java.base
  --add-exports jdk.management/com.sun.management.internal=java.base
)
# The two warnings left out are about the design of a public API, which a public patch is not.
set(arguments ${module_options} -XDstringConcat=inline -encoding UTF-8 -g
  -Xlint:all,-exports,-missing-explicit-ctor -Werror ${java_sources})

# The file is a dependency too, so that removing a source rebuilds the jar.
list(JOIN arguments "\"\n\"" quoted_arguments)
set(argument_file ${CMAKE_CURRENT_BINARY_DIR}/javac-arguments.txt)
file(CONFIGURE OUTPUT ${argument_file} CONTENT "\"${quoted_arguments}\"\n" @ONLY)

add_custom_command(
  OUTPUT ${JAOT_LIB_DIR}/support.jar
  COMMAND ${CMAKE_COMMAND} -E rm -rf classes
  COMMAND ${JAOT_JDK}/bin/javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC
          -d classes @${argument_file}
  COMMAND ${JAOT_JDK}/bin/jar --create --no-compress --no-manifest --date=2000-01-01T00:00:00Z
          --file ${JAOT_LIB_DIR}/support.jar ${jar_contents}
  DEPENDS ${java_sources} ${argument_file}
  COMMENT "Compiling the support classes"
  VERBATIM
)

set(image_info ${CMAKE_CURRENT_SOURCE_DIR}/image-info/org/graalvm/nativeimage/ImageInfo.java)
add_custom_command(
  OUTPUT ${JAOT_LIB_DIR}/image-info.jar
  COMMAND ${JAOT_JDK}/bin/javac -Xlint:all -Werror -d image-info ${image_info}
  COMMAND ${JAOT_JDK}/bin/jar --create --no-manifest --date=2000-01-01T00:00:00Z
          --file ${JAOT_LIB_DIR}/image-info.jar -C image-info .
  DEPENDS ${image_info}
  VERBATIM
)

set(jars ${JAOT_LIB_DIR}/support.jar ${JAOT_LIB_DIR}/image-info.jar)
add_custom_target(jaot-support ALL DEPENDS ${jars})
install(FILES ${jars} DESTINATION lib/jaot)
