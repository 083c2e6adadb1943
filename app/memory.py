"""When Python's garbage collector runs."""

import gc


def collect_seldom() -> None:
    """Checking makes many small objects and few cycles, so most collections would find nothing."""
    gc.set_threshold(50_000, 20, 100)


def collect_if_due() -> None:
    """What Python does by itself, for a process in which that has been turned off."""
    counts = zip(gc.get_count(), gc.get_threshold(), strict=True)
    if due := [generation for generation, (count, most) in enumerate(counts) if count > most]:
        gc.collect(due[-1])
