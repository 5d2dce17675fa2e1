# Picks Clang 22 unless the command line names a compiler. Must come before project().

if(NOT DEFINED CMAKE_C_COMPILER)
  find_program(CMAKE_C_COMPILER clang-22 REQUIRED)
endif()
if(NOT DEFINED CMAKE_CXX_COMPILER)
  find_program(CMAKE_CXX_COMPILER clang++-22 REQUIRED)
endif()
