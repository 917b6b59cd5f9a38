# Other people's libraries. Without the formats, only headers are needed, so any target will do.

# Makes the target tilewright_headers::NAME, for the library that has this header.
function(tilewright_find_headers name header)
  find_path(TILEWRIGHT_${name}_FOLDER ${header} PATH_SUFFIXES ${name} REQUIRED)
  add_library(tilewright_headers::${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(tilewright_headers::${name} INTERFACE ${TILEWRIGHT_${name}_FOLDER})
endfunction()

if(NOT TILEWRIGHT_EMBED_ONLY)
  tilewright_find_headers(fast_float fast_float/fast_float.h)
  tilewright_find_headers(glm glm/vec3.hpp)
  tilewright_find_headers(json nlohmann/json.hpp)
  tilewright_find_headers(stb stb_easy_font.h)
  tilewright_find_headers(utf8cpp utf8.h)
endif()
find_package(Threads REQUIRED)

if(TILEWRIGHT_STANDALONE)
  tilewright_find_headers(fmt fmt/format-inl.h)
  add_library(tilewright_fmt STATIC EXCLUDE_FROM_ALL ${CMAKE_CURRENT_LIST_DIR}/fmt_archive.cpp)
  target_link_libraries(tilewright_fmt PUBLIC tilewright_headers::fmt)
else()
  find_package(fmt REQUIRED)
  add_library(tilewright_fmt INTERFACE)
  target_link_libraries(tilewright_fmt INTERFACE fmt::fmt)
endif()

if(TILEWRIGHT_FORMATS)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(tilewright_codecs REQUIRED IMPORTED_TARGET
    libjpeg libpng libutf8proc libwebp libzstd pugixml zlib)
  tilewright_find_headers(tinygltf tiny_gltf.h)
  find_package(GIF REQUIRED)
  # By bare names, so that a static link takes the archives and any other the shared libraries.
  set(codec_names ${tilewright_codecs_LIBRARIES} gif)
  cmake_path(GET GIF_LIBRARY PARENT_PATH gif_folder)
  set(codec_folders ${tilewright_codecs_LIBRARY_DIRS} ${gif_folder})
  list(REMOVE_ITEM codec_folders ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
endif()

if(TILEWRIGHT_TESTS)
  find_package(GTest REQUIRED)
  enable_testing()
endif()
