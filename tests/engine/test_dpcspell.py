"""The shipped networks, on their own."""

import pytest
import torch

from engine.dpcspell.model import DPCSpell
from engine.dpcspell.search import beam_search

SLIPS = {
    "en": {"beleive": "believe", "goverment": "government", "wonderfull": "wonderful"},
    "bn": {"বিশ্ববিদ্দালয়": "বিশ্ববিদ্যালয়", "সরকারেড়": "সরকারের", "পরিবরতন": "পরিবর্তন"},
}
no_gpu = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs an NVIDIA GPU")


@pytest.fixture(params=["cpu", pytest.param("cuda", marks=no_gpu)])
def device(request):
    return request.param


@pytest.mark.parametrize("code", SLIPS)
@torch.inference_mode()
def test_corrects_slips_and_leaves_correct_words(packs, code, device):
    model = DPCSpell.from_arrays(packs[code].read("dpcspell")).to(device)
    wrong, right = (
        [*map(packs[code].language.key, words)] for words in zip(*SLIPS[code].items(), strict=True)
    )
    detected, purified, reading = model(model.encode(wrong + right))
    assert [beam[0] for beam in beam_search(model, reading, 3)] == right + right
    for logits in (detected, purified):
        worst = [
            row[: len(word) + 2].max() for row, word in zip(logits, wrong + right, strict=True)
        ]
        assert min(worst[:3]) > max(worst[3:])


@torch.inference_mode()
def test_cached_search_ranks_as_the_whole_network_does(packs):
    model = DPCSpell.from_arrays(packs["en"].read("dpcspell"))
    _, _, reading = model(model.encode(["acress"]))
    [beam] = beam_search(model, reading, 4)
    chances = model.corrector.log_chance(model.encode(beam), reading.rows(torch.zeros(4).long()))
    assert chances.tolist() == sorted(chances.tolist(), reverse=True)
