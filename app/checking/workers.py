"""What the child processes run. Nothing here imports Qt.

A child sends the messages below. It sends `None` to ask for a job: a list of passages.
"""

import os
import signal
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path
from threading import RLock

from tqdm import tqdm

from app.places import PACKS
from engine.errors import LekhaniError
from engine.finding import Finding

_NICENESS = 3  # the networks give way to the window and to the fast marks


@dataclass(frozen=True)
class Ready:
    device: str


@dataclass(frozen=True)
class Results:
    findings: list[list[Finding]]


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


def check_passages(pipe: Connection, model_folder: Path | None) -> None:
    """Checks at the full depth if there is a model folder, even an empty one."""
    from engine.checker import Checker
    from engine.pack import open_packs

    packs = open_packs(PACKS)
    cold = [pack.language.code for pack in packs]
    if model_folder is None:
        checker, device = Checker(packs), "CPU"
    else:
        if hasattr(os, "nice"):
            os.nice(_NICENESS)
        from engine.devices import device_name, leave_a_core
        from engine.networks import Networks

        leave_a_core()
        networks = Networks(model_folder)
        checker, device = Checker(packs, networks), device_name(networks.device)
        while cold:
            checker.warm_up(cold.pop())
    pipe.send(Ready(device))
    while True:
        pipe.send(None)
        while cold and not pipe.poll(0.05):
            checker.warm_up(cold.pop())
        pipe.send(Results(checker.check(pipe.recv())))


def fetch_model(pipe: Connection, folder: Path) -> None:
    from engine.context.download import download

    download(folder, lambda done, total: pipe.send(Fetched(100 * done // max(1, total))))
