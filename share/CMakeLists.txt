# Files that are installed as they are, and templates that get the options from their tables.

foreach(name branch-model.txt gdb_printers.py report.html)
  configure_file(${name} ${JAOT_LIB_DIR}/${name} COPYONLY)
endforeach()
install(FILES branch-model.txt gdb_printers.py report.html DESTINATION lib/jaot)

# GraalVM's Maven plugin reads the version from this file, to learn which metadata jaot understands.
set(schema reachability-metadata-schema.json)
configure_file(${schema} ${PROJECT_BINARY_DIR}/lib/svm/schemas/${schema} COPYONLY)
install(FILES ${schema} DESTINATION lib/svm/schemas)

set(described jaot.1 native-image.1 completion.bash)
foreach(name ${described})
  add_custom_command(OUTPUT ${name} DEPENDS jaot-describe ${name}.in
                     COMMAND jaot-describe ${CMAKE_CURRENT_SOURCE_DIR}/${name}.in ${name})
endforeach()
add_custom_target(jaot-descriptions ALL DEPENDS ${described})

foreach(command jaot native-image)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${command}.1 DESTINATION share/man/man1)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/completion.bash
          DESTINATION share/bash-completion/completions RENAME ${command})
endforeach()
