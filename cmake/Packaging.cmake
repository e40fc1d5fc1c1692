# What "cmake --install" copies, and the Debian package made of it.
set(packaging ${PROJECT_SOURCE_DIR}/resources/packaging)
set(staged ${PROJECT_BINARY_DIR}/packaging)
set(share ${CMAKE_INSTALL_DATADIR})
set(maintainer "Game Night maintainers <maintainers@gamenight.example>")

install(TARGETS gamenight)
if(TARGET gamenight_audio)
    install(TARGETS gamenight_audio DESTINATION ${plugin_folder})
endif()
install(FILES ${packaging}/gamenight.desktop DESTINATION ${share}/applications)
install(FILES ${packaging}/gamenight.xml DESTINATION ${share}/mime/packages)
install(FILES ${packaging}/app.gamenight.gamenight.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES resources/icons/gamenight.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES resources/icons/gamenight.png DESTINATION ${share}/icons/hicolor/64x64/apps)
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR})

file(READ LICENSE licence)
file(READ resources/attribution.txt notices)
file(CONFIGURE OUTPUT ${staged}/copyright CONTENT "${licence}\n${notices}")
install(FILES ${staged}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})

# Debian wants these compressed, with no time stamp inside.
find_program(GZIP gzip)
function(install_compressed source destination)
    get_filename_component(name ${source} NAME)
    file(MAKE_DIRECTORY ${staged}/${destination})
    execute_process(COMMAND ${GZIP} -9nc ${source} OUTPUT_FILE ${staged}/${destination}/${name}.gz)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    install(FILES ${staged}/${destination}/${name}.gz DESTINATION ${destination})
endfunction()
if(GZIP)
    set(ENV{LC_ALL} C)
    string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
    file(CONFIGURE OUTPUT ${staged}/changelog CONTENT
        "gamenight (${PROJECT_VERSION}) stable; urgency=medium\n\n  * Version ${PROJECT_VERSION}.\n\n -- ${maintainer}  ${today}\n")
    install_compressed(${staged}/changelog ${CMAKE_INSTALL_DOCDIR})
    install_compressed(${packaging}/gamenight.1 ${CMAKE_INSTALL_MANDIR}/man1)
    install_compressed(${packaging}/fr/gamenight.1 ${CMAKE_INSTALL_MANDIR}/fr/man1)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT ${maintainer})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "bowling scores, role-playing characters and a ski slalom")
set(CPACK_PACKAGE_DESCRIPTION
"Game Night keeps a bowling club's scores, statistics and league, makes and
prints fifth-edition characters with a dice tray that knows the exact odds,
and has a slalom game to pass around the room. It works offline, in English
and French.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, so dpkg-shlibdeps cannot see them. The sound plugin is in a library that it does see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core, fonts-lato")
# The last two read portraits in SVG and WebP.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-color-emoji, qt6-wayland, libqt6svg6, qt6-image-formats-plugins")
include(CPack)
