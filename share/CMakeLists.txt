# Files that are installed as they are.

foreach(name gdb_printers.py report.html)
  configure_file(${name} ${JAOT_LIB_DIR}/${name} COPYONLY)
endforeach()
install(FILES gdb_printers.py report.html DESTINATION lib/jaot)

# GraalVM's Maven plugin reads the version from this file, to learn which metadata jaot understands.
set(schema reachability-metadata-schema.json)
configure_file(${schema} ${PROJECT_BINARY_DIR}/lib/svm/schemas/${schema} COPYONLY)
install(FILES ${schema} DESTINATION lib/svm/schemas)

install(FILES jaot.1 native-image.1 DESTINATION share/man/man1)
foreach(command jaot native-image)
  install(FILES completion.bash DESTINATION share/bash-completion/completions RENAME ${command})
endforeach()
