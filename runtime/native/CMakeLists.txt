# lib/jaot/TRIPLE: the runtime's archive, and the C libraries that go into programs with it.

include(glibc/Stubs.cmake)

file(GLOB_RECURSE native_sources CONFIGURE_DEPENDS *.cpp *.S)

# Sources in a folder named after a processor are for it alone.
function(jaot_add_runtime processor libgc libz libzstd libffi)
  set(triple ${processor}-linux-gnu)
  set(folder ${JAOT_LIB_DIR}/${triple})
  set(own ${native_sources})
  list(FILTER own INCLUDE REGEX "/${processor}/[^/]*$")
  list(FILTER native_sources EXCLUDE REGEX "/(x86_64|aarch64)/[^/]*$")
  list(APPEND native_sources ${own})
  # Each collector is an archive of its own. So is what makes up for an old glibc, which a static
  # executable does without.
  set(parts gc/generational gc/boehm glibc)
  foreach(part ${parts})
    set(part_sources ${native_sources})
    list(FILTER part_sources INCLUDE REGEX "/native/${part}/(${processor}/)?[^/]*$")
    list(REMOVE_ITEM native_sources ${part_sources})
    cmake_path(GET part FILENAME name)
    add_library(jaot-${name}-${processor} STATIC ${part_sources})
    target_compile_options(jaot-${name}-${processor} PRIVATE -fvisibility=hidden)
  endforeach()
  add_library(jaot-runtime-${processor} STATIC ${native_sources})
  foreach(name jaot-runtime jaot-generational jaot-boehm jaot-glibc)
    set(target ${name}-${processor})
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/runtime)
    target_compile_options(${target} PRIVATE ${ARGN}
      -fno-omit-frame-pointer -ffunction-sections -fdata-sections
      # A square root must not make every program load libm.
      -fno-math-errno
    )
    set_target_properties(${target} PROPERTIES
      POSITION_INDEPENDENT_CODE ON OUTPUT_NAME ${name} ARCHIVE_OUTPUT_DIRECTORY ${folder})
    install(FILES $<TARGET_FILE:${target}> DESTINATION lib/jaot/${triple})
  endforeach()
  jaot_add_glibc_stubs(${processor} ${folder} stubs)

  # The JDK's JNI libraries need this one. An open build embeds it with them.
  set(libjava jaot-libjava-${processor})
  file(GLOB libjava_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/runtime/libjava/*.cpp)
  add_library(${libjava} SHARED ${libjava_sources})
  target_include_directories(${libjava} SYSTEM PRIVATE ${JAOT_JDK}/include ${JAOT_JDK}/include/linux)
  target_compile_options(${libjava} PRIVATE ${ARGN})
  # It takes the C library from the executable, so it names no version of glibc.
  target_link_options(${libjava} PRIVATE --target=${triple} -fuse-ld=lld -nostdlib -s)
  set_target_properties(${libjava} PROPERTIES OUTPUT_NAME java LIBRARY_OUTPUT_DIRECTORY ${folder})
  install(FILES $<TARGET_FILE:${libjava}> DESTINATION lib/jaot/${triple})

  # Boehm's collector has some calls replaced: see Zeroing.h, Environment.cpp and Collector.cpp in
  # gc/boehm. One of its files is left out: see NoLocalLists.cpp. The others keep their own sections,
  # so that a program's link drops those that it does not use.
  set(trimmed_libgc ${CMAKE_CURRENT_BINARY_DIR}/libgc-${processor}.a)
  set(libraries ${folder}/boehm.o ${folder}/libz.a ${folder}/libzstd.a ${folder}/libffi.a)
  add_custom_command(
    OUTPUT ${libraries}
    COMMAND ${CMAKE_COMMAND} -E copy ${libgc} ${trimmed_libgc}
    COMMAND ${LLVM_TOOLS_DIR}/llvm-ar d ${trimmed_libgc} thread_local_alloc.o
    COMMAND ${LLVM_TOOLS_DIR}/ld.lld -r --unique --wrap=GC_reset_finalizer_nested
            --whole-archive ${trimmed_libgc} -o ${folder}/boehm.o
    COMMAND ${LLVM_TOOLS_DIR}/llvm-objcopy --redefine-sym memset=jaot_gc_memset
            --redefine-sym getenv=jaot_gc_getenv
            --redefine-sym __wrap_GC_reset_finalizer_nested=jaot_gc_pass_over_thread
            ${folder}/boehm.o
    COMMAND ${CMAKE_COMMAND} -E copy ${libz} ${folder}/libz.a
    COMMAND ${CMAKE_COMMAND} -E copy ${libzstd} ${folder}/libzstd.a
    COMMAND ${CMAKE_COMMAND} -E copy ${libffi} ${folder}/libffi.a
    DEPENDS ${libgc} ${libz} ${libzstd} ${libffi}
    VERBATIM
  )
  add_custom_target(jaot-libraries-${processor} ALL DEPENDS ${libraries} ${stubs})
  install(FILES ${libraries} ${stubs} DESTINATION lib/jaot/${triple})
endfunction()

find_library(JAOT_LIBGC libgc.a REQUIRED)
find_library(JAOT_LIBZ libz.a REQUIRED)
find_library(JAOT_LIBZSTD libzstd.a REQUIRED)
find_library(JAOT_LIBFFI NAMES libffi_pic.a libffi.a REQUIRED)
jaot_add_runtime(x86_64 ${JAOT_LIBGC} ${JAOT_LIBZ} ${JAOT_LIBZSTD} ${JAOT_LIBFFI})

# Debian's arm64 packages, as tools/dev unpacks them or as multiarch installs them.
find_path(JAOT_ARM64_ROOT usr/lib/aarch64-linux-gnu/libgc.a
          PATHS $ENV{HOME}/.local/share/jaot/arm64 / NO_DEFAULT_PATH
          DOC "Where libgc-dev, libffi-dev, libzstd-dev and zlib1g-dev for arm64 are unpacked")
if(EXISTS ${JAOT_ARM64_ROOT}/usr/lib/aarch64-linux-gnu/libzstd.a AND EXISTS /usr/aarch64-linux-gnu/include/c++)
  set(arm ${JAOT_ARM64_ROOT}/usr/lib/aarch64-linux-gnu)
  jaot_add_runtime(aarch64 ${arm}/libgc.a ${arm}/libz.a ${arm}/libzstd.a ${arm}/libffi_pic.a
    --target=aarch64-linux-gnu -fsigned-char
    -isystem${JAOT_ARM64_ROOT}/usr/include/aarch64-linux-gnu
    -idirafter${JAOT_ARM64_ROOT}/usr/include)
else()
  message(WARNING "--target=aarch64-linux-gnu is left out; tools/dev build installs what it needs")
endif()
