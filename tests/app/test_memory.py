import gc
import weakref

from app.memory import collect_if_due


class Cycle:
    def __init__(self):
        self.itself = self


def test_garbage_is_collected_only_once_it_is_due():
    gc.collect()
    first = weakref.ref(Cycle())
    collect_if_due()
    assert first() is not None
    for _ in range(gc.get_threshold()[0]):
        Cycle()
    collect_if_due()
    assert first() is None
