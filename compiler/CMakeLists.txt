# Each folder that has sources becomes a library. jaot-compiler stands for all of them.

include(${PROJECT_SOURCE_DIR}/cmake/PrecompiledHeaders.cmake)

add_library(jaot-options INTERFACE)
target_include_directories(jaot-options INTERFACE
  ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/runtime ${PROJECT_BINARY_DIR}/include)
target_compile_options(jaot-options INTERFACE $<$<CONFIG:>:-gline-tables-only>)
target_link_libraries(jaot-options INTERFACE jaot-llvm)

option(JAOT_SANITIZE "Build the compiler with ASan and UBSan, and build jaot-fuzz" OFF)
if(JAOT_SANITIZE)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all)
  target_compile_options(jaot-options INTERFACE -O1 ${sanitizers})
  target_link_options(jaot-options INTERFACE ${sanitizers})
endif()

option(JAOT_COVERAGE "Count the lines of the compiler that run, in the build folder's counts/" OFF)
if(JAOT_COVERAGE)
  # With %m, each program merges its runs into one file.
  set(counting -fprofile-instr-generate=${PROJECT_BINARY_DIR}/counts/%m.profraw)
  target_compile_options(jaot-options INTERFACE -O1 ${counting} -fcoverage-mapping)
  target_link_options(jaot-options INTERFACE ${counting})
endif()

file(CONFIGURE OUTPUT Empty.cpp CONTENT "")
add_library(jaot-common-headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/Empty.cpp)
target_link_libraries(jaot-common-headers PRIVATE jaot-options)
jaot_precompile(jaot-common-headers ${JAOT_COMMON_HEADERS})

add_library(jaot-compiler INTERFACE)
target_link_libraries(jaot-compiler INTERFACE jaot-options)

file(GLOB_RECURSE all_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(TRANSFORM all_sources REPLACE "/.*" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)

foreach(folder ${folders})
  set(sources ${all_sources})
  list(FILTER sources INCLUDE REGEX "^${folder}/")
  add_library(jaot-${folder} STATIC ${sources})
  target_link_libraries(jaot-${folder} PUBLIC jaot-options)
  target_link_libraries(jaot-compiler INTERFACE jaot-${folder})
  if(folder STREQUAL "codegen")
    jaot_precompile(jaot-${folder} ${JAOT_COMMON_HEADERS} ${JAOT_IR_HEADERS})
  else()
    target_precompile_headers(jaot-${folder} REUSE_FROM jaot-common-headers)
  endif()
endforeach()

# Only the parsers guide the fuzzer. Clang refuses a header precompiled without their flag.
if(JAOT_SANITIZE)
  foreach(folder classfile classpath model)
    target_compile_options(jaot-${folder} PRIVATE -fsanitize=fuzzer-no-link)
    set_target_properties(jaot-${folder} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
  endforeach()
  set_source_files_properties(opt/Profile.cpp PROPERTIES
    COMPILE_OPTIONS -fsanitize=fuzzer-no-link SKIP_PRECOMPILE_HEADERS ON)
endif()

target_link_libraries(jaot-compiler INTERFACE jaot-lld ZLIB::ZLIB ${JAOT_ZSTD})
