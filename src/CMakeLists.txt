# The layers, from the bottom up. A layer is a folder, and may include only the layers that it USES.

# The core needs fmt and nothing else.
tilewright_layer(core/base LIBRARIES Threads::Threads)
tilewright_layer(core/topology USES base)
tilewright_layer(core/content USES base)
tilewright_layer(core/grids USES base content)
tilewright_layer(core/colours USES base content)
tilewright_layer(core/settle USES base content grids colours)
tilewright_layer(core/solver USES base topology)
tilewright_layer(core/constraints USES base topology content solver)
tilewright_layer(core/search USES base topology solver)
tilewright_layer(core/model USES base topology content solver constraints)
tilewright_layer(core/verify USES base content)
tilewright_layer(core/explain USES base content solver search model)
tilewright_layer(core/run USES base content settle solver search model verify explain)
tilewright_layer(core/inspect USES base content model run)
tilewright_layer(no_unicode USES base)
set(embed_layers ${layers})
target_link_libraries(tilewright_base PUBLIC tilewright_fmt)
set_source_files_properties(core/base/version.cpp PROPERTIES
  COMPILE_DEFINITIONS TILEWRIGHT_VERSION="${PROJECT_VERSION}")

# The one body in kernels/ is compiled for each instruction set, and Tables picks one at run time.
set(kernels core/solver/kernels)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT EMSCRIPTEN)
  target_compile_definitions(tilewright_solver PRIVATE TILEWRIGHT_X86)
  set(avx2 -mavx2 -mbmi -mbmi2 -mlzcnt -mpopcnt)
  set(avx512 ${avx2} -mavx512f -mavx512bw -mavx512vl -mavx512dq -mavx512vbmi)
  foreach(set avx2 avx512)
    target_sources(tilewright_solver PRIVATE ${kernels}/${set}.cpp)
    set_source_files_properties(${kernels}/${set}.cpp PROPERTIES COMPILE_OPTIONS "${${set}}")
  endforeach()
endif()

if(TILEWRIGHT_EMBED_ONLY)
  return(PROPAGATE embed_layers layers)
endif()

# Recipes as text, and pictures as pixels. These need only the headers of further libraries.
tilewright_layer(text USES base
  LIBRARIES tilewright_headers::utf8cpp tilewright_headers::fast_float)
tilewright_layer(json USES base text LIBRARIES tilewright_headers::json)
tilewright_layer(recipe USES base content grids colours settle text json)
tilewright_layer(image USES base content)
tilewright_layer(mesh USES base content grids image)
target_link_libraries(tilewright_mesh PUBLIC tilewright_headers::glm)
tilewright_layer(render USES base content grids image mesh LIBRARIES tilewright_headers::stb)
tilewright_layer(api USES base content colours model run text json recipe image mesh render)
tilewright_layer(extras/evolution USES base topology content model run image render)
tilewright_layer(no_files USES base run recipe api)
# The C interface sees only the public C++ one.
tilewright_layer(c LIBRARIES tilewright_fmt)
# g++ does not carry TW_API over to a definition inside a namespace. exports.map hides the rest.
set_target_properties(tilewright_c PROPERTIES CXX_VISIBILITY_PRESET default)

set(core_layers ${layers})

# Files. `unicode` and `files` take the places of `no_unicode` and `no_files`.
if(TILEWRIGHT_FORMATS)
  tilewright_layer(unicode USES base LIBRARIES PkgConfig::tilewright_codecs)
  tilewright_layer(extras/continuous USES base topology content mesh solver search)
  tilewright_layer(formats USES base content grids colours settle text json recipe image mesh
    LIBRARIES PkgConfig::tilewright_codecs GIF::GIF tilewright_headers::json
      tilewright_headers::utf8cpp tilewright_headers::fast_float tilewright_headers::tinygltf)
  tilewright_layer(files USES base content colours settle text json image mesh recipe formats model
    verify continuous render run api evolution)
endif()
return(PROPAGATE embed_layers core_layers layers)
