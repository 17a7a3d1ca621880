cmake_minimum_required(VERSION 3.25)
project(Ambush LANGUAGES C)

find_package(Navkiln REQUIRED)

add_executable(ambush ambush.c)
target_link_libraries(ambush PRIVATE Navkiln::runtime)

navkiln_add_levels(ambush_levels LEVELS ford.yaml STRICT)
