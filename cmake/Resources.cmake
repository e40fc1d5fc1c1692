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

# F1 shows the very files of docs/guide. They are apart, so that a new text or rule does not compile the pictures again.
file(GLOB_RECURSE guide CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/docs docs/guide/*)
list(TRANSFORM guide REPLACE ".+" "<file alias=\"\\0\">${PROJECT_SOURCE_DIR}/docs/\\0</file>")
list(JOIN guide "\n" entries)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/guide.qrc CONTENT "<RCC><qresource>\n${entries}\n</qresource></RCC>\n")

add_library(resources OBJECT ${collections} ${PROJECT_BINARY_DIR}/data.qrc ${PROJECT_BINARY_DIR}/guide.qrc)
set_target_properties(resources PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
target_link_libraries(resources PRIVATE Qt6::Core)
