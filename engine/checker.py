"""The pipeline. The editor and the command line both call `Checker.check`.

Read (`Line`) and suspect; then each stage proposes and weighs (`Stage.gather`) and its ranker
gives probabilities; then `decide` marks, suggests and allows autocorrect. The lexicon stage alone
is the fast depth. With `Networks`, DPCSpell and the context model follow it: the full depth.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from cachetools import LRUCache

from engine.finding import Finding, Passage
from engine.languages import Language
from engine.lexicon.stage import LexiconStage
from engine.pack import Pack
from engine.ranking.decision import decide, overrules, without_overlaps
from engine.ranking.ranker import Ranker
from engine.ranking.verdict import Stage, Verdict
from engine.text.line import Line
from engine.text.reading import Word, suspects
from engine.text.routing import Router
from engine.text.rules import plain_faults

if TYPE_CHECKING:
    from engine.networks import Networks


class Checker:
    def __init__(self, packs: Sequence[Pack], networks: "Networks | None" = None) -> None:
        self._packs = {pack.language.code: pack for pack in packs}
        self._networks = networks
        self._router = cache(self._make_router)
        self._read = lru_cache(maxsize=256)(self._read_line)
        self._stages = cache(self._load_stages)
        self._warm: set[str] = set()
        # Typing asks about the same word in the same context again and again.
        self._verdicts: LRUCache[Word, Verdict] = LRUCache(maxsize=5_000)

    def check(self, passages: Sequence[Passage]) -> list[list[Finding]]:
        """The findings of each passage, in order, with offsets into its line."""
        lines = list(map(self._read, passages))
        places = [list(suspects(line)) for line in lines]
        words = dict.fromkeys(place.word for some in places for place in some)
        verdicts = {word: self._verdicts[word] for word in words if word in self._verdicts}
        for code in self._packs:
            if new := [word for word in words if word.language == code and word not in verdicts]:
                verdicts.update(self._judge(code, new))
        self._verdicts.update(verdicts)
        results = []
        for passage, line, some in zip(passages, lines, places, strict=True):
            decided = (
                decide(
                    self._packs[place.word.language], place, verdicts[place.word], passage.choices
                )
                for place in some
            )
            findings = without_overlaps([*plain_faults(line), *filter(None, decided)])
            results.append([f for f in findings if passage.start <= f.start < passage.end])
        return results

    def languages(self, passage: Passage) -> list[Language]:
        """The languages that a passage is read in, the most used first."""
        line = self._read(passage)
        used = Counter(number for number in line.packs if number is not None)
        return [line.router.packs[number].language for number, _ in used.most_common()]

    def warm_up(self, passages: Sequence[Passage]) -> None:
        """Loads all that their languages need, so that the first misspelling does not wait."""
        for language in (each for passage in passages for each in self.languages(passage)):
            if language.code not in self._warm:
                self._warm.add(language.code)
                letters = language.alphabet[:9]
                self._judge(language.code, [Word(language.code, letters, letters)])

    def _read_line(self, passage: Passage) -> Line:
        return Line(passage, self._router(passage.choices.language))

    def _judge(self, code: str, words: Sequence[Word]) -> dict[Word, Verdict]:
        verdicts = {word: Verdict(word) for word in words}
        for stage, ranker in self._stages(code):
            for verdict in ranker.judge(stage.gather(list(filter(stage.wants, verdicts.values())))):
                if overrules(self._packs[code], verdict, verdicts[verdict.word]):
                    verdicts[verdict.word] = verdict
        return verdicts

    def _make_router(self, only: str) -> Router:
        # Where nothing speaks for one of the languages of a script, the first by its code wins.
        return Router([pack for code, pack in sorted(self._packs.items()) if only in ("", code)])

    def _load_stages(self, code: str) -> list[tuple[Stage, Ranker]]:
        pack = self._packs[code]
        stages = [LexiconStage(pack), *(self._networks.stages(pack) if self._networks else ())]
        return [(stage, Ranker(pack.read(f"ranker-{stage.name}"))) for stage in stages]
