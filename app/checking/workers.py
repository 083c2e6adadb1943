"""What the child processes run. Nothing here imports Qt.

A child sends the messages below. It sends `None` to ask for a job: a list of passages.
"""

import os
import signal
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING

from tqdm import tqdm

from app.places import installed_packs
from engine.errors import LekhaniError
from engine.finding import Finding, Passage

if TYPE_CHECKING:
    from engine.checker import Checker

_NICENESS = 3  # the networks give way to the window and to the fast marks


@dataclass(frozen=True)
class Ready:
    device: str
    notice: str = ""


@dataclass(frozen=True)
class Results:
    findings: list[list[Finding]]
    languages: list[list[str]]
    """The names of those in each passage."""


@dataclass(frozen=True)
class Fetched:
    percent: int


@dataclass(frozen=True)
class Failed:
    reason: str


def run_child(work: Callable[..., None], pipe: Connection, *arguments: object) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is the window's to answer
    tqdm.set_lock(RLock())  # its own is a semaphore, which a stopped child would leave behind
    with suppress(EOFError, ConnectionError):  # the window has gone
        try:
            work(pipe, *arguments)
        except LekhaniError as error:
            pipe.send(Failed(str(error)))
        except Exception as error:
            # Its message or traceback could quote the user's text.
            pipe.send(Failed(f"an internal error ({type(error).__name__})"))


def check_passages(pipe: Connection, model_folder: Path | None, device: str) -> None:
    """Checks at the full depth if there is a model folder, even an empty one."""
    from engine.checker import Checker

    packs = installed_packs()
    if model_folder is None:
        checker = Checker(packs)
        pipe.send(Ready("CPU"))
    else:
        if hasattr(os, "nice"):
            os.nice(_NICENESS)
        from engine.devices import device_name, leave_a_core
        from engine.networks import Networks

        leave_a_core()
        networks = Networks(model_folder, device, lambda notice: pipe.send(Ready("CPU", notice)))
        checker = Checker(packs, networks)
        networks.warm_up()
        pipe.send(Ready(device_name(networks.device)))
    while True:
        pipe.send(None)
        passages = pipe.recv()
        pipe.send(answer(checker, passages))
        checker.warm_up(passages[:1])


def answer(checker: "Checker", passages: Sequence[Passage]) -> Results:
    names = [[language.name for language in checker.languages(passage)] for passage in passages]
    return Results(checker.check(passages), names)


def find_vocabulary(pipe: Connection, paths: Sequence[Path]) -> None:
    from app.vocabulary import propose_words

    pipe.send(propose_words(paths))


def fetch_model(pipe: Connection, folder: Path) -> None:
    from engine.context.download import download

    download(folder, lambda done, total: pipe.send(Fetched(100 * done // max(1, total))))
