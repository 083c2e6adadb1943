"""Python's garbage collector, in processes that check text."""

import gc


def collect_seldom() -> None:
    """Checking makes many small objects and few cycles, so most collections would find nothing."""
    gc.set_threshold(50_000, 20, 100)
