find_package(Qt6 REQUIRED COMPONENTS Test)

# Optimising the tests' own code would take longer than running it.
add_library(unoptimised INTERFACE)
target_compile_options(unoptimised INTERFACE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
add_precompiled_header(pch_tests Qt6::Widgets Qt6::Test unoptimised)

file(GLOB support CONFIGURE_DEPENDS support/*)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC strict unoptimised common_cli common_view Qt6::Test)
target_precompile_headers(test_support REUSE_FROM pch_tests)

# One executable a feature, and one CTest entry for each class that GAMENIGHT_TEST names.
function(add_tests feature)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${feature}/*.cpp ${feature}/*.h)
    add_executable(${feature}_tests ${sources})
    target_link_libraries(${feature}_tests PRIVATE test_support resources ${ARGN})
    target_precompile_headers(${feature}_tests REUSE_FROM pch_tests)
    foreach(source IN LISTS sources)
        file(STRINGS ${source} lines REGEX "^GAMENIGHT_TEST\\(")
        foreach(line IN LISTS lines)
            string(REGEX REPLACE "^GAMENIGHT_TEST\\((.*)\\).*" "\\1" class "${line}")
            add_test(NAME ${feature}.${class} COMMAND ${feature}_tests ${class})
            set_tests_properties(${feature}.${class} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900)
            if(class MATCHES "ReferenceTest$")
                set_tests_properties(${feature}.${class} PROPERTIES LABELS reference)
            endif()
        endforeach()
    endforeach()
endfunction()

set(GAMENIGHT_REFERENCE ${PROJECT_SOURCE_DIR}/../shared/reference CACHE PATH "Outside data for the reference tests")
file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/paths/test_paths.h CONTENT [[
#pragma once
#define GAMENIGHT_FIXTURES "@CMAKE_CURRENT_SOURCE_DIR@/fixtures"
#define GAMENIGHT_REFERENCE "@GAMENIGHT_REFERENCE@"
]])
target_include_directories(test_support PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/paths)

add_tests(common)
foreach(feature IN LISTS features)
    add_tests(${feature} ${feature}_cli ${feature}_view)
endforeach()
add_tests(app app)
add_dependencies(app_tests gamenight first_paint)
# Random keys reach leaks inside Qt, such as one in its calendar, and a stripped Qt gives no name to suppress them by.
set_tests_properties(app.MonkeyTest PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)

file(GLOB screenshots CONFIGURE_DEPENDS screenshots/*.cpp screenshots/*.h)
add_executable(screenshots EXCLUDE_FROM_ALL ${screenshots} app/catalogue.cpp)
target_link_libraries(screenshots PRIVATE test_support resources app)
target_precompile_headers(screenshots REUSE_FROM pch_tests)

add_subdirectory(bench EXCLUDE_FROM_ALL)
