"""The background thread. It drives a child process, and does little else.

Python work in a thread takes turns with the window for the interpreter lock, and loading torch
there stalls keystrokes. A process does not, and can be stopped at once.
"""

import multiprocessing
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Lock

from PySide6.QtCore import QThread, Signal

from app.checking.workers import Failed, run_child

_SPAWN = multiprocessing.get_context("spawn")  # a fork would copy Qt's threads and locks


class ChildThread(QThread):
    said = Signal(object)

    def __init__(self, work: Callable[..., None], *arguments: object) -> None:
        super().__init__()
        self._pipe, self._childs_end = _SPAWN.Pipe()
        self._process = _SPAWN.Process(
            target=run_child, args=(work, self._childs_end, *arguments), daemon=True
        )
        self._jobs: SimpleQueue[object] = SimpleQueue()
        self._starting = Lock()
        self._stopped = False

    def submit(self, job: object) -> None:
        self._jobs.put(job)

    def stop(self) -> None:
        """Ends the child wherever it is. It holds nothing of the user's that could be lost."""
        with self._starting:
            self._stopped = True
            if self._process.pid:
                self._process.kill()
        self._jobs.put(None)
        self.wait()

    def run(self) -> None:
        with self._pipe, suppress(EOFError, OSError):
            with self._starting, self._childs_end:
                if self._stopped:
                    return
                self._process.start()
            while not self._stopped:
                if (message := self._pipe.recv()) is None:
                    self._pipe.send(self._jobs.get())
                else:
                    self.said.emit(message)
        if self._process.pid:
            self._process.join()
        if self._process.exitcode != 0 and not self._stopped:
            self.said.emit(Failed("its process ended unexpectedly"))
