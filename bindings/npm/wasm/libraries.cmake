# The target `libraries`: what the engine needs of other people's code. Header-only libraries are the
# system's. The others are compiled from their sources, which are folders of TILEWRIGHT_SOURCES.
set(TILEWRIGHT_SOURCES "" CACHE PATH "Holds the sources of zlib, libpng, zstd, pugixml and so on")

add_library(libraries INTERFACE)

# The system's folder of headers cannot be searched as a whole, for it has another C library's too.
set(linked ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${linked})
target_include_directories(libraries SYSTEM INTERFACE ${linked})
# Nothing that JavaScript can reach writes a GIF, so its header is enough.
foreach(name fast_float fmt gif_lib.h glm nlohmann stb_easy_font.h tiny_gltf.h utf8 utf8.h)
  find_file(header_${name} ${name} PATHS /usr/include PATH_SUFFIXES utf8cpp stb
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${header_${name}} ${linked}/${name} SYMBOLIC)
endforeach()

# library(NAME FOLDER SOURCE...): the folder, which holds its headers, and the sources are patterns.
function(library name pattern)
  file(GLOB folder ${TILEWRIGHT_SOURCES}/${pattern})
  list(TRANSFORM ARGN PREPEND ${folder}/)
  file(GLOB sources ${ARGN})
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} SYSTEM PUBLIC ${folder} PRIVATE ${linked})
  target_compile_options(${name} PRIVATE -O1 -w)
  target_link_libraries(libraries INTERFACE ${name})
  return(PROPAGATE folder)
endfunction()

library(zlib zlib-* adler32.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c)

library(png libpng1.6-* png.c pngerror.c pngget.c pngmem.c pngr*.c pngset.c pngtrans.c pngw*.c)
configure_file(${folder}/scripts/pnglibconf.h.prebuilt ${linked}/pnglibconf.h COPYONLY)
target_link_libraries(png PRIVATE zlib)

library(zstd libzstd-*/lib common/*.c compress/*.c decompress/*.c)
# Forced inlining would make it several times larger, and as much slower to compile.
target_compile_definitions(zstd PRIVATE ZSTD_NO_INLINE HUF_FORCE_DECOMPRESS_X1
  ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)
target_compile_options(zstd PRIVATE -Oz)

library(pugixml pugixml-*/src pugixml.cpp)
target_compile_definitions(pugixml PUBLIC PUGIXML_NO_XPATH)

library(utf8proc utf8proc-* utf8proc.c)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)

# Of these two, only the decoders.
library(webp libwebp-* src/dec/*.c src/dsp/alpha_processing.c src/dsp/cpu.c src/dsp/dec.c
  src/dsp/dec_clip_tables.c src/dsp/filters.c src/dsp/lossless.c src/dsp/rescaler.c
  src/dsp/upsampling.c src/dsp/yuv.c src/utils/*.c)
target_include_directories(webp SYSTEM PUBLIC ${folder}/src)
# Without it, a build by Emscripten expects vector code that is written for SSE.
target_compile_options(webp PRIVATE -UEMSCRIPTEN -Oz)

library(jpeg libjpeg-turbo-* jaricom.c jcomapi.c jdapi*.c jdarith.c jdatasrc.c
  jdcoefct.c jdcolor.c jddctmgr.c jdhuff.c jdinput.c jdma*.c jdmerge.c jdphuff.c jdpostct.c
  jdsample.c jerror.c jidct*.c jmem*.c jquant*.c jsimd_none.c jutils.c)
block()
  set(JPEG_LIB_VERSION 62)
  set(BITS_IN_JSAMPLE 8)
  set(D_ARITH_CODING_SUPPORTED ON)
  set(MEM_SRCDST_SUPPORTED ON)
  set(INLINE inline)
  set(SIZE_T ${CMAKE_SIZEOF_VOID_P})
  foreach(header jconfig.h jconfigint.h jversion.h)
    configure_file(${folder}/${header}.in ${linked}/${header})
  endforeach()
endblock()

# Starting the compiler takes longer than most of these files do.
set_target_properties(png PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
