"""Builds a pack, from counting words to fitting the last ranker.

A ranker must meet unknown words and unseen errors as often as a user's text will bring them. So
the rankers are fitted with a trial pack that has learned from only part of the material, on
practice text made from the rest. The finished pack has the same rankers and counts from it all.
"""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from itertools import compress
from pathlib import Path

from tqdm import trange

from engine.context.download import is_ready
from engine.dpcspell.model import Shape
from engine.errors import LekhaniError
from engine.lexicon.stage import LexiconStage
from engine.networks import Networks
from engine.pack import FORMAT, MANIFEST, Pack
from engine.ranking.verdict import Case, Stage, Verdict
from engine.storage import write_json
from engine.training.calibration import NEVER, calibrate
from engine.training.counts import write_counts
from engine.training.dpcspell import example_stream, train_dpcspell
from engine.training.practice import Practice, make_practice
from engine.training.ranker import fit_weights, with_thresholds
from engine.training.sources import Sources, turn
from engine.training.typos import Typist

_PRACTICE_WORDS = 400_000
_FEWEST_CASES = 100
_CHUNK = 256
_SPARED = 5  # the cases of one word in this many are kept back for calibration
_WIDTHS = {"lexicon": 64, "dpcspell": 64, "context": 24}
# The fast stage marks only what the later ones will seldom take back.
_MARK = {"lexicon": 0.55, "dpcspell": 0.4, "context": 0.35}

Report = Callable[[str], None]


@dataclass(frozen=True)
class Plan:
    work: Path
    output: Path
    model_folder: Path
    steps: int


def build_pack(sources: Sources, plan: Plan, report: Report) -> None:
    if not is_ready(plan.model_folder):
        raise LekhaniError("training needs the context model: run `lekhani download` first")
    # Other material or another length of training never resumes from this one's checkpoints.
    work = plan.work / f"{sources.fingerprint()}-{plan.steps}"
    trial, whole = (Pack(work / name, sources.language) for name in ("trial", "whole"))
    learned, held_out = sources.split()
    for pack, material in ((trial, learned), (whole, sources)):
        if not pack.path("lexicon").exists():
            report(f"counting the {pack.folder.name} pack")
            pack.folder.mkdir(parents=True, exist_ok=True)
            write_counts(pack, material)
    practice = make_practice(trial, held_out, _PRACTICE_WORDS)
    if len(practice.suspects) < _FEWEST_CASES:
        raise LekhaniError("there is too little text to learn from")

    report("training DPCSpell")
    real = [pair for pairs in learned.pairs for pair in pairs]
    examples = example_stream(trial.lexicon, real, Typist(sources.language, trial.slips, seed=0))
    shape = Shape(sources.language.alphabet + " ")
    dpcspell = train_dpcspell(shape, examples, plan.steps, work / "dpcspell.pt").to_arrays()
    for pack in (trial, whole):
        pack.write("dpcspell", dpcspell)

    stages = [LexiconStage(trial), *Networks(plan.model_folder).stages(trial)]
    calibrations = _fit_rankers(trial, whole, stages, practice, report)
    options = "".join(f" --dictionary {path.name}" for path in sources.extra_dictionaries)
    manifest = {
        "format": FORMAT,
        "language": sources.language.code,
        "command": f"lekhani train --lang {sources.language.code} DATA -o PACK"
        f" --steps {plan.steps}{options}",
        "sources": sources.names,
        "words": len(whole.lexicon.trie),
        "practice": {"words": practice.words, "errors": practice.errors},
        "autocorrect": calibrations,
    }
    write_json(whole.folder / MANIFEST, manifest)
    shutil.copytree(whole.folder, plan.output, dirs_exist_ok=True)
    report(f"wrote {plan.output}")


def _fit_rankers(
    trial: Pack, whole: Pack, stages: Sequence[Stage], practice: Practice, report: Report
) -> dict[str, object]:
    """Each ranker is fitted to the words that the one before it leaves open."""
    verdicts = [Verdict(word) for word, _ in practice.suspects]
    meant = [key for _, key in practice.suspects]
    calibrations: dict[str, object] = {}
    for stage in stages:
        report(f"fitting the {stage.name} ranker to {len(verdicts):,} words")
        cases = _gather(stage, verdicts)
        spared = [turn(key, _SPARED) == 0 for key in meant]
        fitted = [not flag for flag in spared]
        weights = fit_weights(
            list(compress(cases, fitted)), list(compress(meant, fitted)), _WIDTHS[stage.name]
        )
        verdicts = with_thresholds(weights, _MARK[stage.name], NEVER).judge(cases)
        found = calibrate(trial, list(compress(verdicts, spared)), list(compress(meant, spared)))
        ranker = with_thresholds(weights, _MARK[stage.name], found.threshold)
        whole.write(f"ranker-{stage.name}", ranker.arrays)
        calibrations[stage.name] = asdict(found)
        still_open = [verdict.is_open for verdict in verdicts]
        verdicts, meant = list(compress(verdicts, still_open)), list(compress(meant, still_open))
    return calibrations


def _gather(stage: Stage, verdicts: Sequence[Verdict]) -> list[Case]:
    firsts = trange(0, len(verdicts), _CHUNK, desc="Gathering evidence", disable=None)
    return [case for first in firsts for case in stage.gather(verdicts[first : first + _CHUNK])]
