cmake_minimum_required(VERSION 3.25)
project(Tilewright VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "Wave function collapse and model synthesis")

include(CMakeDependentOption)
option(TILEWRIGHT_EMBED_ONLY "Build only Tilewright::embed, which needs only fmt" OFF)
cmake_dependent_option(TILEWRIGHT_FORMATS "Read and write files, with the libraries that this needs"
  ON "NOT TILEWRIGHT_EMBED_ONLY" OFF)
cmake_dependent_option(TILEWRIGHT_COMMAND "Build the command" ${PROJECT_IS_TOP_LEVEL}
  TILEWRIGHT_FORMATS OFF)
option(TILEWRIGHT_INSTALL "Give the install rules" ${PROJECT_IS_TOP_LEVEL})
option(TILEWRIGHT_STANDALONE "Build for machines that lack this one's libraries" OFF)
option(TILEWRIGHT_TESTS "Build the unit tests" OFF)
option(TILEWRIGHT_PRECOMPILE "Precompile the standard headers, in a build that is not optimised" OFF)
set(TILEWRIGHT_SEARCH_FLAGS "" CACHE STRING "Further compiler flags for the layers that search")

# Those who only use it want a quick build of a quick program.
if(NOT TILEWRIGHT_TESTS)
  if(NOT DEFINED CMAKE_UNITY_BUILD)
    set(CMAKE_UNITY_BUILD ON)
  endif()
  if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  endif()
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
  set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endif()

# One set of objects serves the command and every library. With hidden symbols, code that can go in
# a shared library is as quick as any.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
if(CMAKE_BUILD_TYPE OR NOT TILEWRIGHT_TESTS)
  set(CMAKE_CXX_VISIBILITY_PRESET hidden)
  set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  # The cells must not depend on whether the processor can fuse two roundings.
  add_compile_options(-ffp-contract=off)
endif()

include(cmake/Dependencies.cmake)
include(cmake/Layers.cmake)
include(cmake/Precompile.cmake)
include(cmake/Unity.cmake)

add_subdirectory(src)
foreach(layer IN LISTS layers)
  if(layer MATCHES "^(solver|constraints|search)$")
    target_compile_options(tilewright_${layer} PRIVATE ${TILEWRIGHT_SEARCH_FLAGS})
  else()
    tilewright_precompile(tilewright_${layer} layers)
  endif()
endforeach()
# Optimising further takes long, and gains nothing where little of a run's time goes.
tilewright_optimise(-O2 content grids colours settle text json recipe mesh run evolution continuous
  formats files)
tilewright_optimise(-O1 explain inspect api no_files c)

include(cmake/Libraries.cmake)
if(TILEWRIGHT_COMMAND)
  add_subdirectory(apps/cli)
endif()
if(TILEWRIGHT_INSTALL)
  include(cmake/Install.cmake)
endif()
if(TILEWRIGHT_TESTS)
  add_subdirectory(tests/unit)
  add_subdirectory(tests/fuzz)
  add_subdirectory(tests/library)
endif()
if(SKBUILD)
  add_subdirectory(bindings/python)
endif()
