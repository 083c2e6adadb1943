; A per-user installer. windows_installer.py defines VERSION, TREE, SIZE and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define TYPE "Lekhani.Document"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Lekhani"
!define IN_USE 5 ; the exit status of a silent run while Lekhani is open

Name "Lekhani"
OutFile "${OUTPUT}"
; There is no choice of folder, so that the uninstaller never works in one that holds other things.
InstallDir "$LOCALAPPDATA\Programs\Lekhani"
BrandingText "Lekhani ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Lekhani"
VIAddVersionKey FileDescription "Lekhani installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "GNU GPL version 3 or later"

!define MUI_ICON "${TREE}/lekhani.ico"
!define MUI_UNICON "${TREE}/lekhani.ico"
!define MUI_WELCOMEPAGE_TEXT "This installs Lekhani ${VERSION} for you alone. It needs no \
administrator and no network.$\r$\n$\r$\nYour words and settings from an earlier version are kept."
!define MUI_FINISHPAGE_RUN "$INSTDIR\Lekhani.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A library that is loaded cannot be opened for writing.
!macro WaitUntilClosed
  ${DoWhile} ${FileExists} "$INSTDIR\python\python311.dll"
    ClearErrors
    FileOpen $0 "$INSTDIR\python\python311.dll" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL "Save your work and close Lekhani first." /SD IDCANCEL IDCANCEL`
      SetErrorLevel ${IN_USE}
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro ChangePath ACT
  nsExec::Exec '"$INSTDIR\python\python.exe" -I -B "$INSTDIR\python\user_path.py" ${ACT} "$INSTDIR\bin"'
  Pop $0
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
!macroend

!macro RemoveProgram
  RMDir /r "$INSTDIR\python"
  Delete "$INSTDIR\bin\lekhani.exe"
  RMDir "$INSTDIR\bin"
!macroend

Section
  !insertmacro WaitUntilClosed
  ${If} ${FileExists} "$INSTDIR\Uninstall.exe"
    !insertmacro RemoveProgram
  ${EndIf}
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  File /r "${TREE}/*"
  !insertmacro ChangePath add
  SetOutPath "$DOCUMENTS" ; the shortcut starts there, and so does Save As
  CreateShortcut "$SMPROGRAMS\Lekhani.lnk" "$INSTDIR\Lekhani.exe" "" "$INSTDIR\lekhani.ico"

  WriteRegStr HKCU "${CLASSES}\${TYPE}" "" "Text document"
  WriteRegStr HKCU "${CLASSES}\${TYPE}\DefaultIcon" "" "$INSTDIR\lekhani.ico"
  WriteRegStr HKCU "${CLASSES}\${TYPE}\Application" ApplicationName "Lekhani"
  WriteRegStr HKCU "${CLASSES}\${TYPE}\Application" ApplicationIcon "$INSTDIR\lekhani.ico"
  WriteRegStr HKCU "${CLASSES}\${TYPE}\shell\open" FriendlyAppName "Lekhani"
  WriteRegStr HKCU "${CLASSES}\${TYPE}\shell\open\command" "" '"$INSTDIR\Lekhani.exe" --from-desktop "%1"'
  WriteRegStr HKCU "${CLASSES}\.txt\OpenWithProgids" "${TYPE}" ""
  WriteRegStr HKCU "${CLASSES}\.md\OpenWithProgids" "${TYPE}" ""

  WriteRegStr HKCU "${ENTRY}" DisplayName "Lekhani"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\lekhani.ico"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${SIZE}
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; The user's words, settings and recovery files are beside the cache, and stay.
Section Uninstall
  !insertmacro WaitUntilClosed
  !insertmacro ChangePath remove
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Lekhani.exe"
  Delete "$INSTDIR\lekhani.ico"
  Delete "$INSTDIR\LICENCES.txt"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  RMDir /r "$LOCALAPPDATA\lekhani\Cache"
  Delete "$SMPROGRAMS\Lekhani.lnk"
  DeleteRegKey HKCU "${CLASSES}\${TYPE}"
  DeleteRegValue HKCU "${CLASSES}\.txt\OpenWithProgids" "${TYPE}"
  DeleteRegValue HKCU "${CLASSES}\.md\OpenWithProgids" "${TYPE}"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
