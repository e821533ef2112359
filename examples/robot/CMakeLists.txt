cmake_minimum_required(VERSION 3.25)
project(robot LANGUAGES CXX)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

find_package(quarterturn REQUIRED)

add_executable(robot main.cpp)
target_link_libraries(robot PRIVATE quarterturn::core)
