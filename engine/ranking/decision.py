"""Turns a verdict into a finding, and says when autocorrect must hold back whatever the odds."""

from engine.finding import Finding
from engine.lexicon.words import Column
from engine.pack import Pack
from engine.ranking.verdict import Verdict
from engine.text.reading import Place, Word
from engine.text.respelling import respell

_SUGGESTIONS = 5
_SHORTEST = 3  # two letters are as likely a unit or a particle: `ml`, `et al`
_MOST_STRANGERS = 0.34  # above this share, the sentence is probably in a language that we lack


def decide(pack: Pack, place: Place, verdict: Verdict) -> Finding:
    word, nearby = place.word, place.word.before + place.word.after
    suggestions = [
        respell(pack.language, word.text, pack.lexicon.form(candidate), nearby)
        for candidate in verdict.candidates[:_SUGGESTIONS]
    ]
    return Finding(
        start=place.start,
        word=word.text,
        kind="spelling",
        suggestions=tuple(suggestions),
        confidence=verdict.chances[0] if suggestions else 0.0,
        auto=verdict.sure and may_change(pack, word, verdict.candidates[0]),
        look_ahead=place.look_ahead,
    )


def may_change(pack: Pack, word: Word, candidate: str) -> bool:
    own, proposed = pack.lexicon.evidence([word.key, candidate])
    has_capital = word.text != word.text.lower()
    # At the start of a sentence, `Teh` may become `The`, but `Teyla` never `Taylor`.
    only_opens = word.opens_sentence and word.text[1:] == word.text[1:].lower()
    is_name = has_capital and (not only_opens or proposed[Column.CAPITAL] > 0.5)
    is_foreign = word.strangers > _MOST_STRANGERS * word.neighbours
    is_word = own[Column.DICTIONARY] == 1 or len(word.key) < _SHORTEST
    return not (is_name or is_foreign or is_word)
