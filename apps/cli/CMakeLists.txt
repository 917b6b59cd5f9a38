find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(tilewright ${sources})
target_link_libraries(tilewright PRIVATE CLI11::CLI11)
tilewright_program(tilewright)

# It runs once, so a small program that loads quickly matters more than its speed.
target_compile_options(tilewright PRIVATE $<$<CONFIG:Release>:-O1>)

# A small map takes a few milliseconds, of which loading shared libraries would be a large part.
if(TILEWRIGHT_STANDALONE AND NOT APPLE)
  target_link_options(tilewright PRIVATE -static LINKER:--gc-sections)
endif()
