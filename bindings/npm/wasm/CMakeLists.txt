# The engine's C interface as one WebAssembly module. This is a project apart from the root's, since
# none of the system's libraries can be linked, and all of the layers go into the one target.
cmake_minimum_required(VERSION 3.25)

file(REAL_PATH ${CMAKE_CURRENT_LIST_DIR}/../../.. root)
file(STRINGS ${root}/CMakeLists.txt version REGEX "^project")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(TilewrightWasm VERSION ${version} LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options(-DNDEBUG -fwasm-exceptions -sSUPPORT_LONGJMP=wasm
  -msimd128 -mbulk-memory -mnontrapping-fptoint "SHELL:-Xclang -fno-pch-timestamp")

include(libraries.cmake)
include(${root}/cmake/StandardHeaders.cmake)
include(${root}/cmake/Unity.cmake)
set(CMAKE_UNITY_BUILD ON)

add_library(common OBJECT ${root}/cmake/fmt_archive.cpp)
target_include_directories(common PUBLIC ${root}/include ${root}/src ${root}/src/core
  ${root}/src/extras)
target_compile_definitions(common PUBLIC TILEWRIGHT_VERSION="${version}")
target_compile_options(common PRIVATE -O1)
target_link_libraries(common PUBLIC libraries)
target_precompile_headers(common PRIVATE ${standard_headers})

add_executable(engine $<TARGET_OBJECTS:common>)
target_link_libraries(engine PRIVATE libraries)

# Optimising further takes long, and repays that only in the layers that a search goes through.
set(searching base topology solver constraints search verify)

file(GLOB folders RELATIVE ${root}/src CONFIGURE_DEPENDS ${root}/src/* ${root}/src/core/*)
list(REMOVE_ITEM folders CMakeLists.txt core extras no_files no_unicode)
foreach(folder IN LISTS folders)
  cmake_path(GET folder FILENAME layer)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/src/${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "kernels/avx")
  add_library(layer_${layer} OBJECT ${sources})
  target_link_libraries(layer_${layer} PRIVATE common)
  target_precompile_headers(layer_${layer} REUSE_FROM common)
  target_compile_options(layer_${layer} PRIVATE "$<IF:$<IN_LIST:${layer},${searching}>,-O2,-O1>")
  tilewright_merge_sources(layer_${layer})
  target_link_libraries(engine PRIVATE layer_${layer})
endforeach()

# Only the functions that the TypeScript names are exported, and the linker drops what they never reach.
set(exports _malloc _free)
file(GLOB scripts CONFIGURE_DEPENDS ../src/*.ts)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scripts})
foreach(script IN LISTS scripts)
  file(READ ${script} text)
  string(REGEX MATCHALL "\"tw_[a-z_]+" names "${text}")
  list(TRANSFORM names REPLACE "\"" "_")
  list(APPEND exports ${names})
endforeach()
list(REMOVE_DUPLICATES exports)
list(JOIN exports , exports)

target_link_options(engine PRIVATE
  -fwasm-exceptions -sSUPPORT_LONGJMP=wasm -sWASM_BIGINT --no-entry
  # Higher levels run wasm-opt, which takes longer than the compiler and gains little.
  -O1 -Wl,--strip-all -sASSERTIONS=0
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sINITIAL_MEMORY=16MB
  # The loader has no code for Node, which bundlers would stumble on. src/host.node.ts stands in.
  -sEXPORT_ES6 -sMODULARIZE -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=wasmBinary
  -sDYNAMIC_EXECUTION=0 -sEXPORTED_FUNCTIONS=${exports} -sEXPORTED_RUNTIME_METHODS=FS,MEMFS
  # conda-forge ships the C library with its few assertions on. The other would have to be compiled.
  -nolibc -lbulkmemory -lc-debug -ldlmalloc -lnoexit -sAUTO_NATIVE_LIBRARIES=0)
