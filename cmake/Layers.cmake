# tilewright_layer(FOLDER USES LAYER... LIBRARIES TARGET...) makes the objects tilewright_NAME of a
# folder of src/, where NAME is the folder's last part. It adds NAME to the list `layers`.
function(tilewright_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;LIBRARIES")
  cmake_path(GET folder FILENAME name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.[ch]pp)
  list(FILTER sources EXCLUDE REGEX "/kernels/avx")
  tilewright_check_includes("${sources}" "${name};${layer_USES};tilewright")

  set(target tilewright_${name})
  list(TRANSFORM layer_USES PREPEND tilewright_)
  add_library(${target} OBJECT EXCLUDE_FROM_ALL ${sources})
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/include . core extras)
  target_link_libraries(${target} PUBLIC ${layer_USES} PRIVATE ${layer_LIBRARIES})
  tilewright_warnings(${target})
  tilewright_merge_sources(${target})
  list(APPEND layers ${name})
  return(PROPAGATE layers)
endfunction()

# tilewright_optimise(LEVEL LAYER...) sets the level of those that are built, in a release.
function(tilewright_optimise level)
  foreach(layer IN LISTS ARGN)
    if(TARGET tilewright_${layer})
      target_compile_options(tilewright_${layer} PRIVATE $<$<CONFIG:Release>:${level}>)
    endif()
  endforeach()
endfunction()

# Gives a program, which sees only its own headers and the public ones, a layer's settings.
function(tilewright_program target)
  target_link_libraries(${target} PRIVATE Tilewright::tilewright tilewright_fmt)
  tilewright_warnings(${target})
  tilewright_merge_sources(${target})
endfunction()

function(tilewright_check_includes sources allowed)
  foreach(source IN LISTS sources)
    file(STRINGS ${source} includes REGEX "^#include \"[a-z_]+/")
    foreach(line IN LISTS includes)
      string(REGEX REPLACE "^#include \"([a-z_]+)/.*" "\\1" layer "${line}")
      if(NOT layer IN_LIST allowed)
        message(SEND_ERROR "${source} includes the layer '${layer}', which it does not use")
      endif()
    endforeach()
  endforeach()
endfunction()

function(tilewright_warnings target)
  set(warnings -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # g++ 12 sees overlapping copies in plain sums of strings, and reads of an empty
    # std::optional behind a test of it.
    list(APPEND warnings -Wno-restrict -Wno-maybe-uninitialized)
    set(merged -Wno-shadow -Wshadow=local -Wno-subobject-linkage)
  else()
    # Clang 19 warns of what libstdc++ 12 calls inside std::stable_sort.
    set(merged -Wno-shadow -Wno-deprecated-declarations)
  endif()
  if(CMAKE_UNITY_BUILD)
    # A merged source looks like a header, and its variables may shadow another source's constants.
    list(APPEND warnings ${merged})
  endif()
  target_compile_options(${target} PRIVATE ${warnings})
endfunction()
