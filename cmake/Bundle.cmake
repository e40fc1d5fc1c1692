# The application bundle of macOS. Qt's macdeployqt then copies the libraries into it.
set_target_properties(gamenight PROPERTIES
    MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/resources/packaging/Info.plist.in)
install(TARGETS gamenight BUNDLE DESTINATION .)
if(TARGET gamenight_audio)
    # Where Qt looks in a bundle.
    set_target_properties(gamenight_audio PROPERTIES
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/gamenight.app/Contents/PlugIns)
endif()
