# The examples of the manual. Tilewright's tests build and run them.

add_executable(example_first first.cpp)
target_link_libraries(example_first PRIVATE Tilewright::tilewright)

# The tests build this one as its page does, against the package.
add_executable(example_terrain EXCLUDE_FROM_ALL terrain.cpp)
target_link_libraries(example_terrain PRIVATE Tilewright::tilewright)

add_executable(example_embedded embedded.cpp)
target_link_libraries(example_embedded PRIVATE Tilewright::embed)

add_executable(example_game game.cpp)
target_link_libraries(example_game PRIVATE Tilewright::core)

add_executable(example_game_in_c game.c)
set_target_properties(example_game_in_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(example_game_in_c PRIVATE Tilewright::core)
