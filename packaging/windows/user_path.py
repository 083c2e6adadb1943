"""Adds a folder to the user's PATH, or removes it. NSIS would cut a long PATH short.

python user_path.py add|remove FOLDER
"""

import sys

if sys.platform == "win32":
    import winreg

    act, folder = sys.argv[1:]
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
        try:
            path, kind = winreg.QueryValueEx(key, "Path")
        except FileNotFoundError:
            path, kind = "", winreg.REG_EXPAND_SZ
        others = [own for own in path.split(";") if own and own.lower() != folder.lower()]
        winreg.SetValueEx(key, "Path", 0, kind, ";".join(others + [folder] * (act == "add")))
