# What goes into every program: the runtime for each processor, and the support classes.

add_subdirectory(native)

file(GLOB_RECURSE java_sources CONFIGURE_DEPENDS java/*.java)

# Patches of other modules' classes are compiled as part of java.base too.
set(patched_modules java.logging,java.management,java.prefs,java.xml,jdk.management)
set(other_modules
  --add-modules ${patched_modules} --add-reads java.base=${patched_modules}
  --add-exports java.management/sun.management=java.base
  --add-exports jdk.management/com.sun.management.internal=java.base
)
foreach(package
    bcel.internal xalan.internal.lib xalan.internal.utils xalan.internal.xsltc
    xalan.internal.xsltc.compiler xalan.internal.xsltc.compiler.util xalan.internal.xsltc.dom
    xalan.internal.xsltc.runtime xalan.internal.xsltc.trax xml.internal.dtm xml.internal.dtm.ref
    xml.internal.serializer)
  list(APPEND other_modules --add-exports java.xml/com.sun.org.apache.${package}=java.base)
endforeach()

# The file is a dependency too, so that removing a source rebuilds the jar.
set(arguments --patch-module java.base=${CMAKE_CURRENT_SOURCE_DIR}/java -XDstringConcat=inline
  ${other_modules} -encoding UTF-8 -g -Xlint:all -Werror ${java_sources})
list(JOIN arguments "\"\n\"" quoted_arguments)
set(argument_file ${CMAKE_CURRENT_BINARY_DIR}/javac-arguments.txt)
file(CONFIGURE OUTPUT ${argument_file} CONTENT "\"${quoted_arguments}\"\n" @ONLY)

set(classes ${CMAKE_CURRENT_BINARY_DIR}/classes)
add_custom_command(
  OUTPUT ${JAOT_LIB_DIR}/support.jar
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${classes}
  COMMAND ${JAOT_JDK}/bin/javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC
          -d ${classes} @${argument_file}
  COMMAND ${JAOT_JDK}/bin/jar --create --no-compress --no-manifest --date=2000-01-01T00:00:00Z
          --file ${JAOT_LIB_DIR}/support.jar -C ${classes} .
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
