"""The pipeline. The editor and the command line both call `Checker.check`.

Read and suspect (`Reader`); then each stage proposes and weighs (`Stage.gather`) and its ranker
gives probabilities; then `decide` marks, suggests and allows autocorrect. The lexicon stage alone
is the fast depth. With `Networks`, DPCSpell and the context model follow it: the full depth.
"""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from cachetools import LRUCache

from engine.finding import Finding, Passage
from engine.lexicon.stage import LexiconStage
from engine.pack import Pack
from engine.ranking.decision import decide, is_marked, overrules
from engine.ranking.ranker import Ranker
from engine.ranking.verdict import Stage, Verdict
from engine.text.reading import Reader, Word

if TYPE_CHECKING:
    from engine.networks import Networks


class Checker:
    def __init__(self, packs: Sequence[Pack], networks: "Networks | None" = None) -> None:
        self._packs = {pack.language.code: pack for pack in packs}
        self._networks = networks
        self._reader = Reader(packs)
        self._stages = cache(self._load_stages)
        # Typing asks about the same word in the same context again and again.
        self._verdicts: LRUCache[Word, Verdict] = LRUCache(maxsize=5_000)

    def check(self, passages: Sequence[Passage]) -> list[list[Finding]]:
        """The findings of each passage, in order, with offsets into its line."""
        places = [list(self._reader.suspects(passage)) for passage in passages]
        words = dict.fromkeys(place.word for some in places for place in some)
        verdicts = {word: self._verdicts[word] for word in words if word in self._verdicts}
        for code in self._packs:
            if new := [word for word in words if word.language == code and word not in verdicts]:
                verdicts.update(self._judge(code, new))
        self._verdicts.update(verdicts)
        return [
            [
                decide(self._packs[place.word.language], place, verdict)
                for place in some
                if is_marked(verdict := verdicts[place.word])
            ]
            for some in places
        ]

    def warm_up(self, code: str) -> None:
        """Loads all that a language needs, so that its first misspelling does not wait."""
        self.check([Passage.of(self._packs[code].language.alphabet[:9])])

    def _judge(self, code: str, words: Sequence[Word]) -> dict[Word, Verdict]:
        verdicts = {word: Verdict(word) for word in words}
        for stage, ranker in self._stages(code):
            cases = stage.gather([verdict for verdict in verdicts.values() if verdict.is_open])
            for verdict in ranker.judge(cases):
                if overrules(verdict, verdicts[verdict.word]):
                    verdicts[verdict.word] = verdict
        return verdicts

    def _load_stages(self, code: str) -> list[tuple[Stage, Ranker]]:
        pack = self._packs[code]
        stages = [LexiconStage(pack), *(self._networks.stages(pack) if self._networks else ())]
        return [(stage, Ranker(pack.read(f"ranker-{stage.name}"))) for stage in stages]
