"""What the pipeline needs to know about a language, beyond its pack."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property

_INVISIBLE = str.maketrans({"\u200c": None, "\u200d": None, "\u00ad": None, "\u2019": "'"})
_DOUBLED = re.compile(r"(.)\1+")


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    alphabet: str
    """Every character that a key may hold."""
    sounds_alike: tuple[str, ...]
    """Groups of letters that writers confuse. The first of each stands for the group."""
    sound_rules: tuple[tuple[str, str], ...]
    """Replacements that `skeleton` makes first, in order."""
    keyboard: tuple[str, ...]
    """The letter rows of the usual layout, top first."""
    encodings: tuple[tuple[str, str], ...] = ()
    """Ways to encode one letter that NFC does not unify: (other, standard)."""
    styles: tuple[tuple[str, str], ...] = ()
    """Forms that a fix takes over when the writer uses them nearby: (in keys, the writer's)."""
    malformed: str = r"(?!)"
    """A pattern that no correct key matches, however often people type it."""
    abbreviations: frozenset[str] = frozenset()
    """Keys after which a full stop does not end the sentence."""

    def key(self, word: str) -> str:
        """The form under which a word is looked up. The user's text is never changed to it."""
        if word.isascii():
            return word.lower()
        for other, standard in self.encodings:
            word = word.replace(other, standard)
        return unicodedata.normalize("NFC", word.translate(_INVISIBLE).lower())

    def spells(self, key: str) -> bool:
        """Whether a key is written in this language's letters alone."""
        return bool(key) and not key.strip(self.alphabet)

    def well_formed(self, key: str) -> bool:
        return self.spells(key) and self.key(key) == key and not re.search(self.malformed, key)

    def skeleton(self, keys: str) -> str:
        """Roughly how keys sound, so that misspellings land near their word. One key a line."""
        for written, heard in self.sound_rules:
            keys = keys.replace(written, heard)
        return _DOUBLED.sub(r"\1", keys.translate(self._sound_table))

    @cached_property
    def _sound_table(self) -> dict[int, str]:
        return {ord(letter): group[0] for group in self.sounds_alike for letter in group[1:]}
