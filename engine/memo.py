"""Remembers answers that are cheaper to work out many at a time."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Memo(Generic[K, V]):
    """It keeps at least the last `size` answers that were used, and at most twice as many."""

    def __init__(self, work: Callable[[list[K]], Iterable[V]], size: int) -> None:
        self._work, self._size = work, size
        self._recent: dict[K, V] = {}
        self._older: dict[K, V] = {}

    def __call__(self, keys: Sequence[K]) -> list[V]:
        if len(self._recent) > self._size:
            self._recent, self._older = {}, self._recent
        recent, older, new = self._recent, self._older, {}
        for key in keys:
            if key not in recent:
                if key in older:
                    recent[key] = older[key]
                else:
                    new[key] = True
        if new:
            recent.update(zip(new, self._work(list(new)), strict=True))
        return [recent[key] for key in keys]
