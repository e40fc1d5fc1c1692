; Given by windows/package: VERSION, FOLDER (what to install), REMOVALS (how to take it away), ICON and OUTPUT.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\GameNight"
Name "Game Night"
BrandingText "Game Night ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Game Night"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\gamenight.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French

LangString DataStays ${LANG_ENGLISH} "Game Night will be removed. Your club, characters and scores stay on this computer."
LangString DataStays ${LANG_FRENCH} "Game Night va être retiré. Votre club, vos personnages et vos scores restent sur cet ordinateur."
LangString StillOpen ${LANG_ENGLISH} "Game Night is open. Close it, then try again."
LangString StillOpen ${LANG_FRENCH} "Game Night est ouvert. Fermez-le, puis réessayez."
LangString League ${LANG_ENGLISH} "Game Night league"
LangString League ${LANG_FRENCH} "Ligue Game Night"
LangString Character ${LANG_ENGLISH} "Game Night character"
LangString Character ${LANG_FRENCH} "Personnage Game Night"
LangString Replay ${LANG_ENGLISH} "Game Night slalom replay"
LangString Replay ${LANG_FRENCH} "Descente de slalom Game Night"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Game Night"
VIAddVersionKey FileDescription "Game Night setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "Game Night maintainers, MIT licence"

; A running program cannot be replaced, and half of an upgrade would not start.
!macro RemoveProgram
    ${While} ${FileExists} "$INSTDIR\gamenight.exe"
        Delete "$INSTDIR\gamenight.exe"
        ${If} ${FileExists} "$INSTDIR\gamenight.exe"
            MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY +2
            Abort
        ${EndIf}
    ${EndWhile}
!macroend

!macro Associate ENDING DESCRIPTION
    WriteRegStr HKCU "Software\Classes\.${ENDING}" "" "GameNight.${ENDING}"
    WriteRegStr HKCU "Software\Classes\GameNight.${ENDING}" "" "${DESCRIPTION}"
    WriteRegStr HKCU "Software\Classes\GameNight.${ENDING}\DefaultIcon" "" "$INSTDIR\gamenight.exe,0"
    WriteRegStr HKCU "Software\Classes\GameNight.${ENDING}\shell\open\command" "" '"$INSTDIR\gamenight.exe" "%1"'
!macroend

!macro Dissociate ENDING
    DeleteRegKey HKCU "Software\Classes\.${ENDING}"
    DeleteRegKey HKCU "Software\Classes\GameNight.${ENDING}"
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro RemoveProgram
    ; Only the version that is there knows which files it brought.
    ${If} ${FileExists} "$INSTDIR\uninstall.exe"
    ${AndIf} ${FileExists} "$INSTDIR\licences\gamenight.txt"
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Game Night.lnk" "$INSTDIR\gamenight.exe"

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Game Night"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\gamenight.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "Game Night maintainers"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    !insertmacro Associate gnleague "$(League)"
    !insertmacro Associate gncharacter "$(Character)"
    !insertmacro Associate gnreplay "$(Replay)"
    !insertmacro TellExplorer
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\uninstall.exe"
    ; File by file, so that nothing of the user's goes with them.
    !include "${REMOVALS}"
    Delete "$SMPROGRAMS\Game Night.lnk"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro Dissociate gnleague
    !insertmacro Dissociate gncharacter
    !insertmacro Dissociate gnreplay
    !insertmacro TellExplorer
SectionEnd
