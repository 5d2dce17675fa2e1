# One executable, which a plain build leaves out, so that only the tests need GoogleTest.

include(${PROJECT_SOURCE_DIR}/cmake/PrecompiledHeaders.cmake)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
set(native ${PROJECT_SOURCE_DIR}/runtime/native)
add_executable(jaot-unit-tests EXCLUDE_FROM_ALL ${sources}
  ${native}/launcher/Words.cpp ${native}/system/ControlGroups.cpp ${native}/system/Machine.cpp)
target_include_directories(jaot-unit-tests PRIVATE ${native})
target_link_libraries(jaot-unit-tests PRIVATE jaot-compiler gtest_main gtest)
# GoogleTest's macros are slow to optimise. The flag is also why these have their own header.
target_compile_options(jaot-unit-tests PRIVATE -O0)
jaot_precompile(jaot-unit-tests ${JAOT_COMMON_HEADERS} <random> <gtest/gtest.h>)

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
