cmake_minimum_required(VERSION 3.25)
project(Towers LANGUAGES C)

find_package(Navkiln REQUIRED)

add_executable(towers towers.c)
target_link_libraries(towers PRIVATE Navkiln::runtime)

navkiln_add_levels(towers_levels LEVELS ford.yaml STRICT)
