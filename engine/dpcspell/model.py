"""The three networks of DPCSpell (Bijoy, Hossain, Islam and Shatabda).

The detector masks the wrong characters of a word: `recieve` gives `rec__ve`. The purificator
reads the word with those masks and refines them. The corrector reads the word with the refined
masks and writes `receive`. A mask is a probability that is added to its character's embedding.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Self

import torch
from torch import Tensor, nn

from engine.dpcspell.layers import KeysValues, Layer
from engine.storage import Arrays, from_bytes, to_bytes

PAD, START, END = 0, 1, 2
POSITIONS = 32
LONGEST = POSITIONS - 6
"""The longest word read, which leaves the corrector room to write a longer one."""


@dataclass(frozen=True)
class Shape:
    alphabet: str
    width: int = 128
    heads: int = 4
    hidden: int = 256
    tagger_layers: int = 2
    encoder_layers: int = 3
    decoder_layers: int = 2


@dataclass(frozen=True)
class Reading:
    """What the corrector's decoder attends to, for a batch of words."""

    memories: list[KeysValues]
    visible: Tensor

    def rows(self, index: Tensor) -> "Reading":
        return Reading([(k[index], v[index]) for k, v in self.memories], self.visible[index])


class Embedding(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.characters = nn.Embedding(len(shape.alphabet) + END + 1, shape.width)
        self.positions = nn.Embedding(POSITIONS, shape.width)

    def forward(self, ids: Tensor, first: int = 0) -> Tensor:
        return self.characters(ids) + self.positions.weight[first : first + ids.shape[1]]


class Encoder(nn.Module):
    def __init__(self, shape: Shape, layers: int) -> None:
        super().__init__()
        self.embed = Embedding(shape)
        self.mask = nn.Parameter(torch.randn(shape.width))
        self.layers = nn.ModuleList(
            Layer(shape.width, shape.heads, shape.hidden) for _ in range(layers)
        )
        self.norm = nn.LayerNorm(shape.width)

    def forward(self, word: Tensor, masks: Tensor) -> Tensor:
        x: Tensor = self.embed(word) + masks[..., None] * self.mask  # (B, S, W)
        for layer in self.layers:
            x, _ = layer(x, _visible(word))
        return self.norm(x)


class Tagger(nn.Module):
    """Gives each character the logit that it is wrong. The detector and purificator are such."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.encoder = Encoder(shape, shape.tagger_layers)
        self.head = nn.Linear(shape.width, 1)

    def forward(self, word: Tensor, masks: Tensor) -> Tensor:
        return self.head(self.encoder(word, masks))[..., 0].float()  # (B, S)


class Corrector(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.encoder = Encoder(shape, shape.encoder_layers)
        self.embed = Embedding(shape)
        self.layers = nn.ModuleList(
            Layer(shape.width, shape.heads, shape.hidden, decoder=True)
            for _ in range(shape.decoder_layers)
        )
        self.norm = nn.LayerNorm(shape.width)
        self.head = nn.Linear(shape.width, self.embed.characters.num_embeddings)

    def read(self, word: Tensor, masks: Tensor) -> Reading:
        encoded = self.encoder(word, masks)
        layers = (layer for layer in self.layers if isinstance(layer, Layer))
        return Reading([layer.cross.remember(encoded) for layer in layers], _visible(word))

    def forward(
        self, written: Tensor, reading: Reading, past: Sequence[KeysValues] = ()
    ) -> tuple[Tensor, list[KeysValues]]:
        """Log probabilities (B, T, characters) of what follows each written character."""
        first, length = (past[0][0].shape[2] if past else 0), written.shape[1]
        earlier = written.new_ones(length, first + length, dtype=torch.bool).tril(first)
        x, present = self.embed(written, first), []
        for number, layer in enumerate(self.layers):
            source = reading.memories[number], reading.visible
            x, memory = layer(x, earlier, past[number] if past else None, source)
            present.append(memory)
        return self.head(self.norm(x)).float().log_softmax(-1), present

    def log_chance(self, target: Tensor, reading: Reading) -> Tensor:
        """The log probability (B) of writing each target in full."""
        following, _ = self(target[:, :-1], reading)
        chosen: Tensor = following.gather(2, target[:, 1:, None])[..., 0]
        return (chosen * (target[:, 1:] != PAD)).sum(1)


class DPCSpell(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        self.detector, self.purificator = Tagger(shape), Tagger(shape)
        self.corrector = Corrector(shape)
        self._ids = {letter: number for number, letter in enumerate(shape.alphabet, END + 1)}

    def forward(self, word: Tensor) -> tuple[Tensor, Tensor, Reading]:
        """The detector's logits, the purificator's, and the corrector's reading of the word."""
        detected = self.detector(word, torch.zeros_like(word, dtype=torch.float))
        purified = self.purificator(word, detected.detach().sigmoid())
        return detected, purified, self.corrector.read(word, purified.detach().sigmoid())

    def encode(self, keys: Sequence[str]) -> Tensor:
        """(B, longest + 2): START, the characters, END, then PAD."""
        longest = max(map(len, keys))
        rows = [
            [START, *map(self._ids.__getitem__, key), END] + [PAD] * (longest - len(key))
            for key in keys
        ]
        return torch.tensor(rows, device=self.detector.head.weight.device)

    def decode(self, ids: Sequence[int]) -> str:
        return "".join(self.shape.alphabet[number - END - 1] for number in ids if number > END)

    def to_arrays(self) -> Arrays:
        weights = {name: value.cpu().half().numpy() for name, value in self.state_dict().items()}
        return weights | {"shape": to_bytes(asdict(self.shape))}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        model = cls(Shape(**from_bytes(arrays["shape"])))
        model.load_state_dict({name: torch.tensor(arrays[name]) for name in model.state_dict()})
        return model.eval()


def _visible(word: Tensor) -> Tensor:
    return (word != PAD)[:, None, None, :]  # (B, 1, 1, S)
