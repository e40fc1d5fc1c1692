# What is compiled into the program, as an object library: the linker would drop resources from a static one.
set(sources ${PROJECT_SOURCE_DIR}/resources)
set(traced ${PROJECT_BINARY_DIR}/traced)

# Each of the remaining arguments, a path under FOLDER, goes by that path under ":/PREFIX".
function(embed name prefix folder)
    set(entries "")
    foreach(file IN LISTS ARGN)
        string(APPEND entries "<file alias=\"${file}\">${folder}/${file}</file>\n")
    endforeach()
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/${name}.qrc
        CONTENT "<RCC><qresource prefix=\"/${prefix}\">\n${entries}</qresource></RCC>\n")
    set(collections ${collections} ${PROJECT_BINARY_DIR}/${name}.qrc PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE data CONFIGURE_DEPENDS RELATIVE ${sources} resources/rules/* resources/bowling/*)
embed(data "" ${sources} ${data})
embed(notices app ${sources} attribution.txt)

add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/gamenight_fr.qm DEPENDS resources/i18n/gamenight_fr.ts VERBATIM
    COMMAND Qt6::lrelease -silent ${sources}/i18n/gamenight_fr.ts -qm ${PROJECT_BINARY_DIR}/gamenight_fr.qm)
embed(french i18n ${PROJECT_BINARY_DIR} gamenight_fr.qm)

# F1 shows the very files of docs/guide.
file(GLOB_RECURSE guide CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/docs docs/guide/*)
embed(guide "" ${PROJECT_SOURCE_DIR}/docs ${guide})

# An SVG file goes in under its own name, as the shapes that common/report/drawing.h paints.
if(CMAKE_CROSSCOMPILING)
    include(ExternalProject)
    set(tracer ${PROJECT_BINARY_DIR}/host/trace_drawings)
    ExternalProject_Add(trace_drawings SOURCE_DIR ${PROJECT_SOURCE_DIR}/cmake/trace_drawings
        BINARY_DIR ${PROJECT_BINARY_DIR}/host BUILD_ALWAYS ON BUILD_BYPRODUCTS ${tracer} INSTALL_COMMAND "")
else()
    add_subdirectory(cmake/trace_drawings)
    set(tracer trace_drawings)
endif()
file(GLOB_RECURSE drawings CONFIGURE_DEPENDS RELATIVE ${sources} resources/*.svg)
list(TRANSFORM drawings PREPEND ${sources}/ OUTPUT_VARIABLE drawn)
list(TRANSFORM drawings PREPEND ${traced}/ OUTPUT_VARIABLE shapes)
add_custom_command(OUTPUT ${shapes} DEPENDS ${tracer} ${drawn} COMMENT "Tracing the drawings" VERBATIM
    COMMAND ${tracer} ${sources} ${traced} ${drawings})
configure_file(resources/sprites.qrc ${traced}/sprites.qrc COPYONLY)
list(APPEND collections ${traced}/sprites.qrc)
list(FILTER drawings EXCLUDE REGEX "^sprites/")
embed(drawings "" ${traced} ${drawings})

# Elsewhere the typeface is a package that the program depends on.
if(WIN32 OR APPLE)
    find_path(GAMENIGHT_TYPEFACE Lato-Regular.ttf PATHS /usr/share/fonts/truetype/lato /Library/Fonts
        $ENV{HOME}/Library/Fonts NO_CMAKE_FIND_ROOT_PATH REQUIRED DOC "The folder of the Lato typeface")
    embed(typeface typeface ${GAMENIGHT_TYPEFACE} Lato-Regular.ttf Lato-Italic.ttf Lato-Medium.ttf Lato-Semibold.ttf
        Lato-Bold.ttf Lato-BoldItalic.ttf Lato-Black.ttf)
endif()

qt_add_resources(compiled ${collections})
add_library(resources OBJECT ${compiled})
set_target_properties(resources PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
target_link_libraries(resources PRIVATE Qt6::Core)
