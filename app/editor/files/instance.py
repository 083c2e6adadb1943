"""Hands files to the editor that the user already has running."""

import json
from collections.abc import Sequence
from hashlib import sha256
from os import environ, fsencode
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

_PATIENCE_MS = 2000


class Instance(QLocalServer):
    asked = Signal(list)
    """To open these paths."""

    def __init__(self, user_folder: Path) -> None:
        super().__init__()
        screen = environ.get("WAYLAND_DISPLAY", "") + environ.get("DISPLAY", "")
        name = "lekhani-" + sha256(fsencode(f"{user_folder.absolute()}{screen}")).hexdigest()[:16]
        # In a folder that all users share, another could take the name first.
        private = environ.get("XDG_RUNTIME_DIR")
        self._name = str(Path(private, name)) if private else name
        self.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self.newConnection.connect(self._hear)

    def hand_over(self, paths: Sequence[Path]) -> bool:
        """Whether a running editor took them. If there is none, this one listens from now on."""
        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if socket.waitForConnected(_PATIENCE_MS):
            socket.write(json.dumps([str(path.absolute()) for path in paths]).encode() + b"\n")
            return socket.waitForReadyRead(_PATIENCE_MS)
        self.removeServer(self._name)  # left by a crash
        self.listen(self._name)
        return False

    def _hear(self) -> None:
        socket = self.nextPendingConnection()
        socket.disconnected.connect(socket.deleteLater)
        socket.readyRead.connect(self._read)
        socket.readyRead.emit()  # for what has come already

    def _read(self) -> None:
        if isinstance(socket := self.sender(), QLocalSocket) and socket.canReadLine():
            names = json.loads(bytes(socket.readLine().data()))
            socket.write(b"\n")
            socket.flush()
            self.asked.emit(list(map(Path, names)))
