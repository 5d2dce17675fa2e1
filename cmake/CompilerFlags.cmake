# Flags that the compiler and the runtime share.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The default build is optimised and keeps its assertions.
if(NOT CMAKE_BUILD_TYPE)
  add_compile_options(-O2)
endif()

add_compile_options(
  -Wall -Wextra -Werror -Wno-unused-parameter -Wno-missing-field-initializers
  "$<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions;-fno-rtti>"
  # Cached objects, and the runtime in every executable, must not name this checkout.
  -fdebug-compilation-dir=. -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=
)
add_link_options(-fuse-ld=lld)

find_program(JAOT_CCACHE ccache)
if(JAOT_CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_CURRENT_LIST_DIR}/cached-compile ${PROJECT_SOURCE_DIR})
endif()
