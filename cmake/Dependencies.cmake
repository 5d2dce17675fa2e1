# The libraries that the compiler needs.

find_program(JAOT_LLVM_CONFIG llvm-config-22 REQUIRED)

function(jaot_capture variable)
  execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output OUTPUT_STRIP_TRAILING_WHITESPACE
                  COMMAND_ERROR_IS_FATAL ANY)
  set(${variable} "${output}" PARENT_SCOPE)
endfunction()

# LLVM's CMake package would demand the development files of all that libLLVM links.
jaot_capture(LLVM_VERSION ${JAOT_LLVM_CONFIG} --version)
jaot_capture(LLVM_INCLUDE_DIR ${JAOT_LLVM_CONFIG} --includedir)
jaot_capture(LLVM_LIBRARY_DIR ${JAOT_LLVM_CONFIG} --libdir)
jaot_capture(LLVM_TOOLS_DIR ${JAOT_LLVM_CONFIG} --bindir)
jaot_capture(LLVM_SHARED_LIBRARY ${JAOT_LLVM_CONFIG} --link-shared --libfiles)

add_library(jaot-llvm INTERFACE)
target_include_directories(jaot-llvm SYSTEM INTERFACE ${LLVM_INCLUDE_DIR})
target_link_libraries(jaot-llvm INTERFACE ${LLVM_SHARED_LIBRARY})

find_package(ZLIB REQUIRED)
find_library(JAOT_ZSTD zstd REQUIRED)
find_library(JAOT_LLD_ELF lldELF HINTS ${LLVM_LIBRARY_DIR} REQUIRED)
find_library(JAOT_LLD_COMMON lldCommon HINTS ${LLVM_LIBRARY_DIR} REQUIRED)
add_library(jaot-lld INTERFACE)
target_link_libraries(jaot-lld INTERFACE ${JAOT_LLD_ELF} ${JAOT_LLD_COMMON} ZLIB::ZLIB ${JAOT_ZSTD})

configure_file(cmake/Config.h.in include/Config.h @ONLY)
