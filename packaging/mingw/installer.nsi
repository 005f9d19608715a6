; The installer: for one user, so that it needs no administrator. make-packages defines VERSION,
; FILES (the folder to install), REMOVALS (a script that deletes just those files), ICON and OUTPUT.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define WINDOW "$INSTDIR\symbiloc-window.exe"
!define SHORTCUT "$SMPROGRAMS\Symbiloc.lnk"
!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Symbiloc"
!define SUFFIX_KEY "Software\Classes\.symbiloc"
!define TYPE "Symbiloc.Game"
!define TYPE_KEY "Software\Classes\${TYPE}"

Name Symbiloc
OutFile "${OUTPUT}"
BrandingText "Symbiloc ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Symbiloc"
InstallDirRegKey HKCU "${APP_KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Symbiloc
VIAddVersionKey FileDescription "Symbiloc installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Symbiloc contributors"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_DIRECTORYPAGE_TEXT_TOP "Symbiloc will be installed in this folder, for you alone. \
    It adds an entry to the Start menu and opens saved games that end in .symbiloc."
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE RequireWritableFolder
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!define MUI_FINISHPAGE_TITLE "Symbiloc is installed"
!define MUI_FINISHPAGE_TEXT "You will find it in the Start menu. Its first page offers a guided battle."
!define MUI_PAGE_CUSTOMFUNCTION_SHOW ShowLargeIcon
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Symbiloc will be removed from this folder. \
    Your decks, saved games and settings will stay."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program cannot be replaced or deleted, and half of the work would be worse than none.
!macro RequireClosed PROGRAM
    ${DoWhile} ${FileExists} "${PROGRAM}"
        ClearErrors
        FileOpen $0 "${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
                "Symbiloc is running. Close it, then choose Retry." /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Function .onInit
    ; Earlier versions have no UTF-8 code page.
    ${IfNot} ${AtLeastBuild} 18362
        MessageBox MB_ICONSTOP "Symbiloc needs Windows 10, version 1903 or later." /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

; Without an administrator, a folder such as Program Files would fail file by file.
Function RequireWritableFolder
    ClearErrors
    CreateDirectory "$INSTDIR"
    GetTempFileName $0 "$INSTDIR"
    ${If} ${Errors}
        MessageBox MB_ICONEXCLAMATION "Nothing can be written in $INSTDIR.$\n$\nChoose a folder \
            of your own, such as $LOCALAPPDATA\Programs\Symbiloc."
        Abort
    ${EndIf}
    Delete $0
FunctionEnd

; In place of the stock picture of a computer.
Function ShowLargeIcon
    ShowWindow $mui.FinishPage.Image ${SW_HIDE}
    nsDialogs::CreateControl STATIC ${WS_CHILD}|${WS_VISIBLE}|${SS_ICON}|${SS_CENTERIMAGE} 0 \
        0 0 109u 100u ""
    Pop $0
    SetCtlColors $0 "" "${MUI_BGCOLOR}"
    System::Call "kernel32::GetModuleHandle(p 0) p .r1"
    ; NSIS keeps the installer's icon as resource 103.
    System::Call "user32::LoadImage(p r1, p 103, i ${IMAGE_ICON}, i 128, i 128, i 0) p .r1"
    SendMessage $0 ${STM_SETICON} $1 0
FunctionEnd

Section
    !insertmacro RequireClosed "${WINDOW}"
    !insertmacro RequireClosed "$INSTDIR\symbiloc.exe"
    ; Only the earlier version's uninstaller knows which files it had.
    ${If} ${FileExists} "$INSTDIR\uninstall-symbiloc.exe"
        ExecWait '"$INSTDIR\uninstall-symbiloc.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall-symbiloc.exe"
    CreateShortcut "${SHORTCUT}" "${WINDOW}" "" "${WINDOW}" 0 SW_SHOWNORMAL "" "Card-and-dice battle board"

    WriteRegStr HKCU "${SUFFIX_KEY}" "" "${TYPE}"
    WriteRegStr HKCU "${SUFFIX_KEY}" "Content Type" "application/x-symbiloc-game"
    WriteRegStr HKCU "${TYPE_KEY}" "" "Symbiloc saved game"
    WriteRegStr HKCU "${TYPE_KEY}\DefaultIcon" "" '"${WINDOW}",0'
    WriteRegStr HKCU "${TYPE_KEY}\shell\open\command" "" '"${WINDOW}" "%1"'
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU "${APP_KEY}" DisplayName Symbiloc
    WriteRegStr HKCU "${APP_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${APP_KEY}" DisplayIcon '"${WINDOW}",0'
    WriteRegStr HKCU "${APP_KEY}" Publisher "The Symbiloc contributors"
    WriteRegStr HKCU "${APP_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${APP_KEY}" UninstallString '"$INSTDIR\uninstall-symbiloc.exe"'
    WriteRegStr HKCU "${APP_KEY}" QuietUninstallString '"$INSTDIR\uninstall-symbiloc.exe" /S'
    WriteRegDWORD HKCU "${APP_KEY}" NoModify 1
    WriteRegDWORD HKCU "${APP_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${APP_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro RequireClosed "${WINDOW}"
    !insertmacro RequireClosed "$INSTDIR\symbiloc.exe"
    ; No folder is removed with its contents, since users may have put their own files there.
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall-symbiloc.exe"
    RMDir "$INSTDIR"

    ; The entries belong to whichever copy was installed last.
    ReadRegStr $0 HKCU "${APP_KEY}" InstallLocation
    ${If} $0 == $INSTDIR
        Delete "${SHORTCUT}"
        DeleteRegKey HKCU "${APP_KEY}"
        DeleteRegKey HKCU "${TYPE_KEY}"
        ReadRegStr $0 HKCU "${SUFFIX_KEY}" ""
        ${If} $0 == "${TYPE}"
            DeleteRegKey HKCU "${SUFFIX_KEY}"
        ${EndIf}
        !insertmacro AnnounceFileTypes
    ${EndIf}
SectionEnd
