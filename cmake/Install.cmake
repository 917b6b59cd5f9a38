# The components are `command`, `library` and, only when asked for, `bundle`.
include(CMakePackageConfigHelpers)

# The licences of what is linked in, where the system keeps them as Debian does.
set(notices ${PROJECT_BINARY_DIR}/THIRD-PARTY.txt)
set(packages libcli11 libfast-float libfmt libgif libglm libjpeg libpng libpugixml libstb
  libtinygltf libutf8proc libutfcpp libwebp libzstd nlohmann-json3 zlib1g)
list(TRANSFORM packages REPLACE ".+" "/usr/share/doc/\\0-dev/copyright")
file(GLOB licences ${packages})
file(WRITE ${notices} "This software is based in part on the work of the Independent JPEG Group.\n")
foreach(licence IN LISTS licences)
  file(READ ${licence} text)
  string(REGEX REPLACE ".*/(.+)-dev/copyright" "\\1" package ${licence})
  file(APPEND ${notices} "\n==== ${package}\n\n${text}")
endforeach()

# Installs the C library as a plain file, beside the libraries that it needs and a bare system
# lacks: for a plug-in or a wheel. Further arguments go to install().
function(tilewright_install_bundle folder)
  install(PROGRAMS $<TARGET_FILE:tilewright_shared> DESTINATION ${folder}
    RENAME $<TARGET_FILE_PREFIX:tilewright_shared>tilewright${CMAKE_SHARED_LIBRARY_SUFFIX} ${ARGN})
  install(FILES ${Tilewright_BINARY_DIR}/THIRD-PARTY.txt DESTINATION ${folder} ${ARGN})
  if(NOT LINUX)
    return()
  endif()
  string(CONFIGURE [[
    file(GET_RUNTIME_DEPENDENCIES LIBRARIES "$<TARGET_FILE:tilewright_shared>"
      RESOLVED_DEPENDENCIES_VAR needed
      PRE_EXCLUDE_REGEXES "^ld-" "^lib(c|dl|gcc_s|m|pthread|rt|stdc[+][+]|z)[.]so")
    foreach(library IN LISTS needed)
      get_filename_component(name "${library}" NAME)
      get_filename_component(library "${library}" REALPATH)
      file(INSTALL DESTINATION "${CMAKE_INSTALL_PREFIX}/@folder@" TYPE PROGRAM RENAME "${name}"
        FILES "${library}")
    endforeach()
  ]] code @ONLY)
  install(CODE "${code}" ${ARGN})
endfunction()

function(tilewright_install_pkg_config name about)
  list(JOIN ARGN " " flags)
  set(folder ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
  file(RELATIVE_PATH include_folder ${folder} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/tilewright.pc.in ${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig
    COMPONENT library)
endfunction()

if(TILEWRIGHT_COMMAND)
  install(TARGETS tilewright COMPONENT command)
  install(DIRECTORY examples schema DESTINATION ${CMAKE_INSTALL_DATADIR}/tilewright
    COMPONENT command)
endif()
foreach(component command library)
  install(FILES LICENSE ${notices} DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tilewright
    COMPONENT ${component})
endforeach()

set(runtime ${cxx_runtime})
if(NOT TILEWRIGHT_STANDALONE)
  list(PREPEND runtime fmt)
endif()
list(TRANSFORM runtime PREPEND -l)

set(libraries tilewright_embed)
tilewright_install_pkg_config(tilewright-embed "without JSON, pictures or files"
  -ltilewright-embed ${runtime} -pthread)
if(NOT TILEWRIGHT_EMBED_ONLY)
  list(APPEND libraries tilewright_core tilewright_shared)
  tilewright_install_pkg_config(tilewright-core "without the file formats"
    -ltilewright-core ${runtime} -pthread)
  tilewright_install_pkg_config(tilewright-c "the shared C library" -ltilewright)
  tilewright_install_bundle(. COMPONENT bundle EXCLUDE_FROM_ALL)
endif()
if(TILEWRIGHT_FORMATS)
  list(APPEND libraries tilewright_static)
  list(TRANSFORM codec_folders PREPEND -L OUTPUT_VARIABLE folders)
  list(TRANSFORM codec_names PREPEND -l OUTPUT_VARIABLE names)
  tilewright_install_pkg_config(tilewright "for C++ and C"
    -ltilewright-static ${folders} ${names} ${runtime} -pthread)
endif()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Tilewright)
install(TARGETS ${libraries} EXPORT Tilewright COMPONENT library
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/tilewright TYPE INCLUDE COMPONENT library)
install(EXPORT Tilewright NAMESPACE Tilewright:: FILE TilewrightTargets.cmake
  DESTINATION ${package_folder} COMPONENT library)
# In a folder of their own: find_package would take the build tree for an installed package.
configure_file(${CMAKE_CURRENT_LIST_DIR}/TilewrightConfig.cmake.in package/TilewrightConfig.cmake
  @ONLY)
write_basic_package_version_file(package/TilewrightConfigVersion.cmake
  COMPATIBILITY SameMajorVersion)
install(DIRECTORY ${PROJECT_BINARY_DIR}/package/ DESTINATION ${package_folder} COMPONENT library)
