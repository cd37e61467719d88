; Installs for one user, with no rights of an administrator. scripts/build-windows defines TREE,
; the files to install; GENERATED, the folder of the icon and about.nsh; and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user

!include MUI2.nsh
!include "${GENERATED}/about.nsh"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\SeaBattle"

; NSIS's own sentences need the name in the genitive. Those that do not are written below.
Name "$(OF_GAME)"
Caption "$(GAME)"
UninstallCaption "$(GAME)"
BrandingText "$(GAME) ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Sea Battle"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Sea Battle"
VIAddVersionKey /LANG=0 FileDescription "Sea Battle installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "${COPYRIGHT}"

!define MUI_ICON "${GENERATED}/seabattle.ico"
!define MUI_UNICON "${GENERATED}/seabattle.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\bin\seabattle.exe"
!define MUI_DIRECTORYPAGE_TEXT_TOP "$(WHERE)"
!define MUI_FINISHPAGE_TITLE "$(INSTALLED)"
!define MUI_FINISHPAGE_TEXT "$(IN_MENU)"
!define MUI_FINISHPAGE_RUN_TEXT "$(PLAY)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DATA_STAYS)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; It speaks the language of the system, or else the first of these.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Ukrainian
LangString GAME ${LANG_ENGLISH} "Sea Battle"
LangString GAME ${LANG_UKRAINIAN} "Морський бій"
LangString OF_GAME ${LANG_ENGLISH} "Sea Battle"
LangString OF_GAME ${LANG_UKRAINIAN} "гри «Морський бій»"
LangString WHERE ${LANG_ENGLISH} "The game will be installed in this folder, for you alone."
LangString WHERE ${LANG_UKRAINIAN} "Гру буде встановлено в цю теку, лише для вас."
LangString INSTALLED ${LANG_ENGLISH} "Sea Battle is installed"
LangString INSTALLED ${LANG_UKRAINIAN} "Гру встановлено"
LangString IN_MENU ${LANG_ENGLISH} "You will find it in the Start menu."
LangString IN_MENU ${LANG_UKRAINIAN} "Шукайте «Морський бій» у меню «Пуск»."
LangString PLAY ${LANG_ENGLISH} "&Play now"
LangString PLAY ${LANG_UKRAINIAN} "&Грати зараз"
LangString DATA_STAYS ${LANG_ENGLISH} \
    "The game will be removed. Your players, games and settings stay in $APPDATA\seabattle."
LangString DATA_STAYS ${LANG_UKRAINIAN} \
    "Гру буде видалено. Ваші гравці, ігри та налаштування залишаться в $APPDATA\seabattle."
LangString CLOSE_IT ${LANG_ENGLISH} "Sea Battle is running. Close it, then try again."
LangString CLOSE_IT ${LANG_UKRAINIAN} "«Морський бій» запущено. Закрийте гру та спробуйте ще раз."

; Windows lets nobody write to a program that runs. In silence this ends with status 2.
!define GENERIC_WRITE 0x40000000
!define SHARE_ALL 7
!define OPEN_EXISTING 3
!define SHARING_VIOLATION 32
!macro AskToClose PROGRAM
    ${Do}
        StrCpy $0 "$INSTDIR\bin\${PROGRAM}"
        System::Call 'kernel32::CreateFile(t r0, i ${GENERIC_WRITE}, i ${SHARE_ALL}, p 0, \
            i ${OPEN_EXISTING}, i 0, p 0) p .r0 ?e'
        Pop $1
        ${If} $0 P<> -1
            System::Call 'kernel32::CloseHandle(p r0)'
            ${Break}
        ${ElseIf} $1 <> ${SHARING_VIOLATION}
            ${Break}
        ${ElseIf} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CLOSE_IT)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

!macro AskToClosePrograms
    !insertmacro AskToClose seabattle.exe
    !insertmacro AskToClose seabattle-cli.exe
!macroend

; Only what is ours, since the folder may hold other things.
!macro RemoveAssetsAndShortcut
    RMDir /r "$INSTDIR\share\seabattle"
    RMDir /r "$INSTDIR\share\doc\seabattle"
    ReadRegStr $0 HKCU "${ENTRY}" DisplayName
    Delete "$SMPROGRAMS\$0.lnk"
!macroend

Section
    !insertmacro AskToClosePrograms
    ; The game would read the translations that an earlier release left behind.
    ${If} ${FileExists} "$INSTDIR\uninstall-seabattle.exe"
        !insertmacro RemoveAssetsAndShortcut
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "${TREE}/*"
    WriteUninstaller "$INSTDIR\uninstall-seabattle.exe"
    CreateShortcut "$SMPROGRAMS\$(GAME).lnk" "$INSTDIR\bin\seabattle.exe"

    WriteRegStr HKCU "${ENTRY}" DisplayName "$(GAME)"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\bin\seabattle.exe"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall-seabattle.exe"'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro AskToClosePrograms
    !insertmacro RemoveAssetsAndShortcut
    Delete "$INSTDIR\bin\seabattle.exe"
    Delete "$INSTDIR\bin\seabattle-cli.exe"
    Delete "$INSTDIR\uninstall-seabattle.exe"
    RMDir "$INSTDIR\bin"
    RMDir "$INSTDIR\share\doc"
    RMDir "$INSTDIR\share"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
