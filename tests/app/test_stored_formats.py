"""What users have stored must open in every later release. Add samples here; never change one."""

from app.editor.settings import Settings
from app.personal import PersonalWords


def test_personal_dictionary_format_1(tmp_path):
    path = tmp_path / "words.txt"
    path.write_bytes("# Lekhani personal dictionary, format 1\nKaelith\r\nবা\u09dcিঘর".encode())
    PersonalWords(path).add("blorft")
    words = PersonalWords(path)
    words.load()
    assert all(word in words for word in ("kaelith", "বাড\u09bcিঘর", "blorft"))
    assert "format" not in words


def test_settings_format_1(tmp_path):
    (tmp_path / "settings.ini").write_text("[General]\nautocorrect=false\nformat=1\n")
    assert (Settings(tmp_path).autocorrect, Settings(tmp_path).download) == (False, True)
