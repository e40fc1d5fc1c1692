# A project of its own, so that a build for another system can still make it for this one.
cmake_minimum_required(VERSION 3.25)
project(trace_drawings LANGUAGES CXX)

find_package(Qt6 REQUIRED COMPONENTS Svg)
add_executable(trace_drawings trace_drawings.cpp)
target_compile_features(trace_drawings PRIVATE cxx_std_20)
target_include_directories(trace_drawings PRIVATE ../../src)
target_link_libraries(trace_drawings PRIVATE Qt6::Svg $<TARGET_NAME_IF_EXISTS:strict>)
