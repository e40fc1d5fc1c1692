# An object library, because the linker would drop resources from a static one.
file(GLOB collections CONFIGURE_DEPENDS resources/*.qrc)

file(GLOB_RECURSE rules CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/resources resources/rules/*)
set(entries "")
foreach(file IN LISTS rules)
    string(APPEND entries "<file alias=\"${file}\">${PROJECT_SOURCE_DIR}/resources/${file}</file>\n")
endforeach()

file(GLOB_RECURSE drawings CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/resources resources/art/* resources/icons/ui/*)
foreach(file IN LISTS drawings)
    string(APPEND entries "<file alias=\"${file}\">${PROJECT_SOURCE_DIR}/resources/${file}</file>\n")
endforeach()

add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/gamenight_fr.qm DEPENDS resources/i18n/gamenight_fr.ts VERBATIM
    COMMAND Qt6::lrelease -silent ${PROJECT_SOURCE_DIR}/resources/i18n/gamenight_fr.ts
        -qm ${PROJECT_BINARY_DIR}/gamenight_fr.qm)
string(APPEND entries "<file alias=\"i18n/gamenight_fr.qm\">gamenight_fr.qm</file>\n")
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/data.qrc CONTENT "<RCC><qresource>\n${entries}</qresource></RCC>\n")

add_library(resources OBJECT ${collections} ${PROJECT_BINARY_DIR}/data.qrc)
set_target_properties(resources PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
target_link_libraries(resources PRIVATE Qt6::Core)
