# A game that takes only the core, and so must need no library but fmt.
cmake_minimum_required(VERSION 3.25)
project(Embedded LANGUAGES CXX)
set(TILEWRIGHT_EMBED_ONLY ON)
include(../find.cmake)

get_cmake_property(found CACHE_VARIABLES)
list(FILTER found INCLUDE REGEX "^TILEWRIGHT_.*_FOLDER$")
if(NOT found STREQUAL "TILEWRIGHT_fmt_FOLDER")
  message(SEND_ERROR "The core looked for ${found}")
endif()

add_executable(embedded ../../../examples/library/embedded.cpp)
target_link_libraries(embedded PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,Tilewright::embed>")
