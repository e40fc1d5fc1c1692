# What gamenight.exe needs on Windows: its icon, its version details, and a twin for the console.
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
set(icon_source ${PROJECT_SOURCE_DIR}/resources/icons/gamenight.svg)
foreach(side 16 20 24 32 40 48 64 256)
    add_custom_command(OUTPUT icon-${side}.png DEPENDS ${icon_source} VERBATIM
        COMMAND ${RSVG_CONVERT} -w ${side} -h ${side} -o icon-${side}.png ${icon_source})
    list(APPEND icon_sizes icon-${side}.png)
endforeach()
add_custom_command(OUTPUT gamenight.ico DEPENDS ${icon_sizes} VERBATIM
    COMMAND ${ICOTOOL} --create -o gamenight.ico ${icon_sizes})

enable_language(RC)
configure_file(windows/gamenight.rc.in gamenight.rc)
set_source_files_properties(${PROJECT_BINARY_DIR}/gamenight.rc PROPERTIES
    OBJECT_DEPENDS "${PROJECT_BINARY_DIR}/gamenight.ico;${PROJECT_SOURCE_DIR}/windows/gamenight.manifest")
target_sources(gamenight PRIVATE ${PROJECT_BINARY_DIR}/gamenight.rc)

add_executable(gamenight_console windows/console.cpp)
set_target_properties(gamenight_console PROPERTIES OUTPUT_NAME gamenight SUFFIX .com AUTOMOC OFF UNITY_BUILD OFF
    ARCHIVE_OUTPUT_NAME gamenight_console)
target_link_libraries(gamenight_console PRIVATE strict)
add_dependencies(gamenight gamenight_console)
