from itertools import cycle
from random import Random

import pytest

from app.cli import main
from engine.checker import Checker
from engine.dpcspell.model import Shape
from engine.finding import Passage
from engine.languages import LANGUAGES
from engine.pack import Pack
from engine.ranking.verdict import Verdict
from engine.text.reading import Word
from engine.training import build, lexicon
from engine.training.calibration import NEVER, calibrate
from engine.training.dpcspell import stage_losses, train_dpcspell
from engine.training.slips import learn_slips
from engine.training.typos import Typist

EN = LANGUAGES["en"]
PAIRS = [("recieve", "receive"), ("decieve", "deceive"), ("leter", "letter"), ("word", "word")]
TINY = Shape(EN.alphabet, width=32, hidden=32, tagger_layers=1, encoder_layers=1, decoder_layers=1)


def test_learned_slips_carry_over_to_other_words():
    slips = learn_slips([PAIRS[:3] * 20])
    assert slips.log_chances("ceiling", "cieling") > slips.log_chances("ceiling", "ceilnig")


def test_made_up_errors_are_seeded_and_never_the_word_itself():
    typists = [Typist(EN, learn_slips([PAIRS]), seed=7) for _ in range(2)]
    first, second = ([typist.misspell("letter") for _ in range(200)] for typist in typists)
    assert first == second
    assert "letter" not in first
    assert len(set(first)) > 30


def test_all_three_networks_learn_and_resume(tmp_path):
    checkpoint = tmp_path / "checkpoint.pt"
    start = stage_losses(train_dpcspell(TINY, cycle(PAIRS), 1, checkpoint), PAIRS)
    end = stage_losses(train_dpcspell(TINY, cycle(PAIRS), 220, checkpoint), PAIRS)
    assert (end < start / 4).all()
    assert stage_losses(train_dpcspell(TINY, iter(()), 220, checkpoint), PAIRS).equal(end)


def test_an_overconfident_ranker_is_not_allowed_to_autocorrect(packs):
    word = Word("en", "recieve", "recieve", "", "", "", "", True, 0, 0)
    verdicts = [Verdict(word, ["receive"], [0.999 - n / 1e5]) for n in range(500)]
    assert calibrate(packs["en"], verdicts, ["receive"] * 500).threshold < 1
    assert calibrate(packs["en"], verdicts, ["receive", "relieve"] * 250).threshold == NEVER


@pytest.mark.usefixtures("model")
def test_train_builds_a_pack_that_corrects_its_own_words(tmp_path, monkeypatch):
    monkeypatch.setattr(lexicon, "_web_frequencies", lambda _: {})
    monkeypatch.setattr(build, "_PRACTICE_WORDS", 2500)
    parts = (
        ["The farmer", "Our teacher", "Another sailor", "Every painter"],
        ["carried", "borrowed", "painted", "noticed", "repaired"],
        ["several", "thirteen", "certain"],
        ["yellow", "broken", "wooden", "ancient", "little"],
        ["baskets", "ladders", "windows", "bicycles", "lanterns"],
        ["yesterday", "outside", "quietly", "again"],
    )
    random, text = Random(0), tmp_path / "data" / "text"
    text.mkdir(parents=True)
    lines = (" ".join(map(random.choice, parts)) + ".\n" for _ in range(3000))
    (text / "days.txt").write_text("".join(lines))
    options = ["-o", str(tmp_path / "pack"), "--work", str(tmp_path / "work"), "--steps", "2"]
    assert main(["train", "--lang", "en", str(text.parent), *options]) == 0
    checker = Checker([Pack.open(tmp_path / "pack")])
    [[finding]] = checker.check([Passage.of("The farmer carried several wooden ladedrs outside.")])
    assert (finding.suggestions[0], finding.auto) == ("ladders", False)
