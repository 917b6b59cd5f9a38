# The libraries that users link. Each is made of the layers' objects, and shows only include/.
include(GNUInstallDirs)

# A C compiler adds none of these to a link.
set(cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER cxx_runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")

# tilewright_library(TARGET TYPE NAME FILE LAYER...) makes Tilewright::NAME, in the file libFILE.
function(tilewright_library target type name file)
  set(objects ${ARGN})
  if(TILEWRIGHT_STANDALONE)
    list(APPEND objects fmt)
  endif()
  list(TRANSFORM objects REPLACE ".+" "$<TARGET_OBJECTS:tilewright_\\0>")
  add_library(${target} ${type} ${objects})
  add_library(Tilewright::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES
    EXPORT_NAME ${name} OUTPUT_NAME ${file} LINKER_LANGUAGE CXX)
  if(NOT TILEWRIGHT_INSTALL)
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
  target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  if(type STREQUAL "STATIC")
    target_compile_features(${target} INTERFACE cxx_std_20)
    target_link_libraries(${target} INTERFACE "$<$<LINK_LANGUAGE:C>:${cxx_runtime}>")
  endif()

  target_link_libraries(${target} PRIVATE Threads::Threads)
  if(NOT TILEWRIGHT_STANDALONE)
    target_link_libraries(${target} PRIVATE fmt::fmt)
  endif()
  if("formats" IN_LIST ARGN)
    target_link_libraries(${target} PRIVATE ${codec_names})
    target_link_directories(${target} PUBLIC ${codec_folders})
  endif()
endfunction()

tilewright_library(tilewright_embed STATIC embed tilewright-embed ${embed_layers})
if(TILEWRIGHT_EMBED_ONLY)
  return()
endif()
tilewright_library(tilewright_core STATIC core tilewright-core ${core_layers})
if(TILEWRIGHT_FORMATS)
  list(REMOVE_ITEM layers no_unicode no_files)
  tilewright_library(tilewright_static STATIC tilewright tilewright-static ${layers})
endif()

tilewright_library(tilewright_shared SHARED c tilewright ${layers})
set_target_properties(tilewright_shared PROPERTIES SOVERSION ${PROJECT_VERSION_MAJOR})
if(WIN32)
  target_compile_definitions(tilewright_c PRIVATE TW_BUILDING)
  set_target_properties(tilewright_shared PROPERTIES PREFIX "")
  if(TILEWRIGHT_STANDALONE)
    target_link_options(tilewright_shared PRIVATE -static)
  endif()
elseif(NOT APPLE)
  target_link_options(tilewright_shared PRIVATE
    LINKER:--version-script=${PROJECT_SOURCE_DIR}/src/c/exports.map LINKER:--no-undefined)
  if(TILEWRIGHT_STANDALONE)
    # A host such as Python may have loaded an older libstdc++. The codecs' archives are seldom fit
    # for a shared library, so tilewright_install_bundle puts their shared libraries beside it.
    target_link_options(tilewright_shared PRIVATE -static-libstdc++ LINKER:--gc-sections)
    set_target_properties(tilewright_shared PROPERTIES
      INSTALL_RPATH $ORIGIN BUILD_WITH_INSTALL_RPATH ON)
  endif()
endif()
