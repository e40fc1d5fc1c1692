# The compiler's settings, and the functions that turn a folder into a target.

# A packager with a newer compiler can lift this with "cmake --compile-no-warning-as-error".
set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
# -O3 takes longer to compile, for a larger program.
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

add_library(strict INTERFACE)
target_include_directories(strict INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(strict INTERFACE QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(strict INTERFACE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
        -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual
        # Designated initialisers leave members at their defaults on purpose.
        -Wno-missing-field-initializers)
endif()
if(MINGW)
    # A unity file has more sections than the usual format holds.
    target_compile_options(strict INTERFACE -Wa,-mbig-obj)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    # Clang reports a deprecation inside libstdc++ 12's own stable_sort. GCC still reports ours.
    target_compile_options(strict INTERFACE -Wno-deprecated-declarations)
endif()

# Tests may compare with plain literals; the product may not, so that no text skips tr() unseen.
add_library(strict_source INTERFACE)
target_link_libraries(strict_source INTERFACE strict)
target_compile_definitions(strict_source INTERFACE QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII)

# Compiles cmake/NAME.h once, for every target that reuses it.
function(add_precompiled_header name)
    file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp CONTENT "// The header is forced in.\n")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    set_target_properties(${name} PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
    target_precompile_headers(${name} PRIVATE ${PROJECT_SOURCE_DIR}/cmake/${name}.h)
    target_link_libraries(${name} PRIVATE strict ${ARGN})
    if(NOT Qt6::Test IN_LIST ARGN)
        target_link_libraries(${name} PRIVATE strict_source)
    endif()
endfunction()

# A static library of the code in one folder and the Designer forms in another.
function(add_sources target code_folder form_folder precompiled_header)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${code_folder}/*.cpp ${code_folder}/*.h)
    # NAME_windows.cpp is built only there, and NAME_posix.cpp only elsewhere.
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_posix\\.cpp$")
        # Windows' header defines too many common words to share a unity file with the rest.
        file(GLOB_RECURSE apart ${code_folder}/*_windows.cpp)
        set_property(SOURCE ${apart} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
    else()
        list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
    endif()
    add_library(${target} STATIC ${sources})
    if(form_folder)
        file(GLOB_RECURSE forms CONFIGURE_DEPENDS ${form_folder}/*.ui)
        set(generated ${PROJECT_BINARY_DIR}/forms/${target})
        file(MAKE_DIRECTORY ${generated})
        foreach(form IN LISTS forms)
            get_filename_component(name ${form} NAME_WE)
            add_custom_command(OUTPUT ${generated}/ui_${name}.h DEPENDS ${form} VERBATIM
                COMMAND Qt6::uic -o ${generated}/ui_${name}.h ${form})
            set_source_files_properties(${generated}/ui_${name}.h PROPERTIES SKIP_AUTOGEN ON)
            list(APPEND headers ${generated}/ui_${name}.h)
        endforeach()
        add_custom_target(${target}_forms DEPENDS ${headers})
        add_dependencies(${target} ${target}_forms)
        add_dependencies(forms ${target}_forms)
        target_include_directories(${target} SYSTEM PUBLIC ${generated})
    endif()
    target_link_libraries(${target} PRIVATE strict_source)
    target_precompile_headers(${target} REUSE_FROM ${precompiled_header})
endfunction()
add_custom_target(forms)

# src/FEATURE/LAYER becomes FEATURE_LAYER, linked to the remaining arguments.
function(add_layer feature layer)
    set(folder ${PROJECT_SOURCE_DIR}/src/${feature}/${layer})
    if(NOT EXISTS ${folder})
        # A feature may do without a layer; the next one still sees through it.
        add_library(${feature}_${layer} INTERFACE)
        target_link_libraries(${feature}_${layer} INTERFACE ${ARGN})
        return()
    endif()
    if(layer STREQUAL view)
        add_sources(${feature}_${layer} ${folder} ${PROJECT_SOURCE_DIR}/ui/${feature} pch_widgets)
    else()
        add_sources(${feature}_${layer} ${folder} "" pch_core)
    endif()
    target_link_libraries(${feature}_${layer} PUBLIC ${ARGN})
endfunction()
