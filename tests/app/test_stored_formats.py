"""What users have stored must open in every later release. Add samples here; never change one."""

import shutil
from pathlib import Path

import pytest

from app.editor.settings import Settings
from app.personal import PersonalWords
from app.places import installed_packs
from engine.checker import Checker
from engine.networks import Networks
from tests.asking import only

SAMPLES = Path(__file__).parents[1] / "samples"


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


@pytest.mark.parametrize("depth", ["fast", "without context", "full"])
def test_own_pack_format_1(user_folder, model, tmp_path, depth):
    shutil.copytree(SAMPLES / "pack-format-1", user_folder / "packs" / "en")
    networks = None if depth == "fast" else Networks(model if depth == "full" else tmp_path)
    checker = Checker([pack for pack in installed_packs() if pack.language.code == "en"], networks)
    finding = only(checker, "The farmer carried several wooden ladedrs outside.")
    # Its vocabulary is 32 words, so it has no other suggestion.
    assert (finding.suggestions, finding.confidence > 0.9999) == (("ladders",), True)
