"""Turns a verdict into a finding, and says when autocorrect must hold back whatever the odds."""

from engine.finding import Finding
from engine.languages import LANGUAGES
from engine.lexicon.words import Column
from engine.pack import Pack
from engine.ranking.verdict import Verdict
from engine.text.reading import Place
from engine.text.respelling import respell

_SUGGESTIONS = 5
_SHORTEST = 3  # two letters are as likely a unit or a particle: `ml`, `et al`
_MOST_STRANGERS = 0.34  # above this share, the sentence is probably in a language that we lack
_MAY_BE_A_NAME = 0.15  # a capitalised word that is this likely to be right is not marked
_SURELY_NO_NAME = 0.997  # asked of a sentence's first word, whose capital hides whether it is one
_WORTH_COINING = 0.01  # asked of a suggestion that no list holds


def overrules(later: Verdict, earlier: Verdict) -> bool:
    """A stage that takes অামি for a word, as the web's text does, is no judge of its fixes."""
    return later.doubted or not (earlier.doubted and _is_ill_formed(later))


def _is_ill_formed(verdict: Verdict) -> bool:
    return not LANGUAGES[verdict.word.language].well_formed(verdict.word.key)


def is_marked(verdict: Verdict) -> bool:
    """`Wednsday` is marked, but not `Kaelith` for being somewhat like `Keith`."""
    word = verdict.word
    if _is_ill_formed(verdict):
        return True
    may_be_name = word.text[0].isupper() and not (word.opens_sentence or word.text.isupper())
    return verdict.doubted and not (may_be_name and verdict.leave > _MAY_BE_A_NAME)


def decide(pack: Pack, place: Place, verdict: Verdict) -> Finding:
    word, nearby = place.word, place.word.before + place.word.after
    offered = [
        (candidate, chance)
        for candidate, chance in zip(verdict.candidates, verdict.chances, strict=True)
        if chance >= _WORTH_COINING
        or pack.lexicon.evidence(candidate.split(" "))[:, Column.OFFERED].all()
    ]
    return Finding(
        start=place.start,
        word=word.text,
        kind="spelling",
        suggestions=tuple(
            respell(pack.language, word.text, pack.lexicon.form(candidate), nearby)
            for candidate, _ in offered[:_SUGGESTIONS]
        ),
        confidence=offered[0][1] if offered else 0.0,
        auto=verdict.sure and may_change(pack, verdict),
        look_ahead=place.look_ahead,
    )


def may_change(pack: Pack, verdict: Verdict) -> bool:
    word = verdict.word
    own, proposed = pack.lexicon.evidence([word.key, verdict.candidates[0]])
    # `Teh cat` may become `The cat`, but `Shae` never `She`, nor `Tayler` `Taylor`.
    is_plain_opening = (
        word.opens_sentence
        and word.text[1:] == word.text[1:].lower()
        and proposed[Column.CAPITAL] <= 0.5
        and verdict.chances[0] >= _SURELY_NO_NAME
    )
    is_name = word.text != word.text.lower() and not is_plain_opening
    is_foreign = word.strangers > _MOST_STRANGERS * word.neighbours
    is_word = own[Column.DICTIONARY] == 1 or len(word.key) < _SHORTEST
    return not (is_name or is_foreign or is_word)
