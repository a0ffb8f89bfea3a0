"""A poor Wi-Fi between the phone and the laptop, both on this computer."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, target_port):
        self.flowing = threading.Event()
        """While it is cleared, all that is sent is held back."""
        self.flowing.set()
        self.loses = None
        """ "requests", "answers" or None. A loss breaks that connection."""
        self.carried = []
        self._target_port = target_port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self):
        self.flowing.set()
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                phone, _ = self._listener.accept()
                laptop = socket.create_connection(("127.0.0.1", self._target_port))
                for way in ((phone, laptop, "requests"), (laptop, phone, "answers")):
                    threading.Thread(target=self._carry, args=way, daemon=True).start()

    def _carry(self, source, target, what):
        with suppress(OSError), source:
            while (data := source.recv(65536)) and self.loses != what:
                self.flowing.wait()
                self.carried.append(data)
                target.sendall(data)
        with suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)
