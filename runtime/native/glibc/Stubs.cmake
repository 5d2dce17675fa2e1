# Libraries with the names and the symbol versions of glibc 2.28, and no code. What is linked to them
# runs on that glibc and on every later one, whichever the machine that links it has.

# Writes FOLDER/NAME.stub for each library of glibc/PROCESSOR/symbols.txt, and lists them in RESULT.
function(jaot_add_glibc_stubs processor folder result)
  set(table ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${processor}/symbols.txt)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${table})
  file(STRINGS ${table} lines REGEX "^[^#]")
  foreach(line ${lines})
    string(REPLACE " " ";" names "${line}")
    list(POP_FRONT names library version kind)
    list(APPEND libraries ${library})
    list(APPEND versions_of_${library} ${version})
    list(JOIN names "; " listed)
    string(APPEND names_of_${library}_${version} "  ${listed};\n")
    foreach(name ${names})
      string(APPEND code_of_${library} ".globl ${name}\n.type ${name}, %${kind}\n${name}: .long 0\n")
    endforeach()
  endforeach()

  list(REMOVE_DUPLICATES libraries)
  foreach(library ${libraries})
    set(script "")
    list(REMOVE_DUPLICATES versions_of_${library})
    foreach(version ${versions_of_${library}})
      string(APPEND script "${version} {\n${names_of_${library}_${version}}};\n")
    endforeach()
    string(REGEX MATCH "^[a-z]+" name ${library})
    set(source ${CMAKE_CURRENT_BINARY_DIR}/stubs/${processor}/${name})
    file(CONFIGURE OUTPUT ${source}.s CONTENT "${code_of_${library}}" @ONLY)
    file(CONFIGURE OUTPUT ${source}.map CONTENT "${script}" @ONLY)
    add_custom_command(
      OUTPUT ${folder}/${name}.stub
      COMMAND ${CMAKE_CXX_COMPILER} --target=${processor}-linux-gnu -fuse-ld=lld -shared -nostdlib -s
              -Xlinker --soname=${library} -Xlinker --version-script=${source}.map
              -o ${folder}/${name}.stub ${source}.s
      DEPENDS ${source}.s ${source}.map
      VERBATIM
    )
    list(APPEND stubs ${folder}/${name}.stub)
  endforeach()
  set(${result} ${stubs} PARENT_SCOPE)
endfunction()
