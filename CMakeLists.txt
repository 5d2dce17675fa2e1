cmake_minimum_required(VERSION 3.25)

include(cmake/ChooseCompiler.cmake)
project(jaot VERSION 0.1.0 LANGUAGES C CXX ASM)

include(cmake/CompilerFlags.cmake)
include(cmake/Dependencies.cmake)
include(cmake/FindJdk.cmake)

# jaot looks for its support files in ../lib/jaot, relative to its executable.
set(JAOT_BIN_DIR ${PROJECT_BINARY_DIR}/bin)
set(JAOT_LIB_DIR ${PROJECT_BINARY_DIR}/lib/jaot)

add_subdirectory(compiler)
add_subdirectory(runtime)
add_subdirectory(share)
add_subdirectory(test/unit)
add_subdirectory(tools)
include(cmake/Packaging.cmake)

configure_file(test/lit.site.cfg.py.in test/lit.site.cfg.py @ONLY)
