# A solver writer's project. check_parts.sh copies it, with examples/bfs.c, out of the checkout.
cmake_minimum_required(VERSION 4.4)
project(solver LANGUAGES C)
set(CMAKE_C_STANDARD 23)

find_package(mobyrinth 999 QUIET)
if(mobyrinth_FOUND)
  message(FATAL_ERROR "version ${mobyrinth_VERSION} satisfied a request for version 999")
endif()
find_package(mobyrinth ${EXPECTED_VERSION} EXACT REQUIRED)
find_package(mobyrinth 0...<999 REQUIRED)

add_executable(shared_solver bfs.c)
target_link_libraries(shared_solver PRIVATE mobyrinth::mobyrinth)
add_executable(static_solver bfs.c)
target_link_libraries(static_solver PRIVATE mobyrinth::static)

enable_testing()
add_test(NAME verify COMMAND mobyrinth::cli verify --strict shared.replay static.replay)
