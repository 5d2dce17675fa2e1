# Each C++ file here is the main of a program with the same name.

file(GLOB mains CONFIGURE_DEPENDS *.cpp)
foreach(main ${mains})
  cmake_path(GET main STEM tool)
  add_executable(${tool} ${main})
  target_link_libraries(${tool} PRIVATE jaot-compiler)
  set_target_properties(${tool} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${JAOT_BIN_DIR})
endforeach()
