# Each folder becomes a program, test_FOLDER, that sees all of the library's private headers.
add_library(tilewright_insides INTERFACE)
target_link_libraries(tilewright_insides INTERFACE tilewright_fmt tilewright_headers::glm)
target_include_directories(tilewright_insides INTERFACE .
  $<TARGET_PROPERTY:tilewright_base,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(tilewright_insides INTERFACE
  TILEWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

file(GLOB folders RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *)
list(FILTER folders EXCLUDE REGEX "\\.")
foreach(name IN LISTS folders)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(test_${name} ${sources})
  # Tests spend their time in the library, so their own code is built for a short build.
  target_compile_options(test_${name} PRIVATE -O0)
  # Those that need only the core can be built without the rest, as the suite tsan does.
  set(library Tilewright::tilewright)
  if(name MATCHES "^(base|embed|search|solver|topology)$")
    set(library Tilewright::embed)
  endif()
  target_link_libraries(test_${name} PRIVATE ${library} tilewright_insides GTest::gmock_main)
  tilewright_warnings(test_${name})
  tilewright_precompile(test_${name} tests)
  tilewright_merge_sources(test_${name})
  add_test(NAME ${name} COMMAND test_${name})
endforeach()
