"""Vartani's entity guard: the words of dates, times, amounts, phone numbers, addresses and names.

A word with a digit in it is in no language, which covers `3rd`, `১২ই` and `221B`. This covers the
words around those, and names in scripts that have no capitals.
"""

import regex

from engine.languages import Language
from engine.text.line import Line

_BESIDE = regex.compile(r"[.:]?[ \u00a0]?[+(]?|-")
_ROMAN_NUMERAL = regex.compile(r"M{0,3}(?:C[MD]|D?C{0,3})(?:X[CL]|L?X{0,3})(?:I[XV]|V?I{0,3})")
_INITIAL = regex.compile(r"\X{1,2}")


def is_figure(line: Line, number: int, language: Language, key: str) -> bool:
    """`pm` in `5 pm`, `रु` in `रु. 500`, `XIV`, or an initial of `বি.বি.সি`."""
    if key in language.units.split() and beside_number(line, number):
        return True
    gaps = (line.gap(other) for other in (number - 1, number) if 0 <= other < len(line.words) - 1)
    is_initial = "." in gaps and _INITIAL.fullmatch(key)
    return bool(is_initial or _ROMAN_NUMERAL.fullmatch(line.words[number]))


def beside_number(line: Line, number: int) -> bool:
    return any(word[0].isdigit() for word in _beside(line, number) if word)


def is_named(line: Line, number: int, language: Language) -> bool:
    """Whether a title comes before a word, or after it what ends a name or an address."""
    before, after = (
        language.key(word[slice(*language.name_span(word))]) for word in _beside(line, number)
    )
    return before in language.titles.split() or after in language.after_names.split()


def _beside(line: Line, number: int) -> tuple[str, str]:
    first, last = line.context(number)
    has_before = number > first and _BESIDE.fullmatch(line.gap(number - 1))
    has_after = number < last and _BESIDE.fullmatch(line.gap(number))
    return line.words[number - 1] if has_before else "", line.words[number + 1] if has_after else ""
