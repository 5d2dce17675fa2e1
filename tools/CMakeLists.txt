# jaot takes the options of native-image when it is called by that name.

add_executable(jaot jaot.cpp)
target_link_libraries(jaot PRIVATE jaot-compiler)
set_target_properties(jaot PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${JAOT_BIN_DIR} INSTALL_RPATH ${LLVM_LIBRARY_DIR} BUILD_WITH_INSTALL_RPATH ON)
file(MAKE_DIRECTORY ${JAOT_BIN_DIR})
file(CREATE_LINK jaot ${JAOT_BIN_DIR}/native-image SYMBOLIC)

add_executable(jaot-verify verify.cpp)
target_link_libraries(jaot-verify PRIVATE jaot-compiler)
set_target_properties(jaot-verify PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${JAOT_BIN_DIR})

add_library(jaot-fuzz-entry OBJECT fuzz.cpp)
target_link_libraries(jaot-fuzz-entry PUBLIC jaot-compiler)
if(JAOT_SANITIZE)
  add_executable(jaot-fuzz)
  target_link_libraries(jaot-fuzz PRIVATE jaot-fuzz-entry)
  target_link_options(jaot-fuzz PRIVATE -fsanitize=fuzzer)
  set_target_properties(jaot-fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${JAOT_BIN_DIR})
endif()

install(TARGETS jaot DESTINATION bin)
install(FILES ${JAOT_BIN_DIR}/native-image DESTINATION bin)

add_executable(jaot-initialize initialize.cpp)
target_link_libraries(jaot-initialize PRIVATE jaot-compiler)
set_target_properties(jaot-initialize PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${JAOT_BIN_DIR})

# The build runs this, to make the manual pages and the completion.
add_executable(jaot-describe describe.cpp)
target_link_libraries(jaot-describe PRIVATE jaot-driver)
target_precompile_headers(jaot-describe REUSE_FROM jaot-common-headers)

add_executable(jaot-names names.cpp)
target_link_libraries(jaot-names PRIVATE jaot-compiler)
set_target_properties(jaot-names PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${JAOT_BIN_DIR})

add_executable(jaot-fit-branches fit-branches.cpp)
target_link_libraries(jaot-fit-branches PRIVATE jaot-compiler)
set_target_properties(jaot-fit-branches PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${JAOT_BIN_DIR})
