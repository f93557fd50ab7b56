"""A tunnel and a SOCKS5 proxy on loopback. Each leads to one port there, and nowhere else."""

import select
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress


def socks_handshake(client):
    """Gives the name that the client asked for."""
    with client.makefile("rb", buffering=0) as stream:
        stream.read(stream.read(2)[1])  # the ways to log in
        client.sendall(b"\5\0")
        name = stream.read(stream.read(5)[4] + 2)[:-2]  # which the port follows
    client.sendall(b"\5\0\0\1" + bytes(6))
    return name.decode()


class _Connection(socketserver.BaseRequestHandler):
    def handle(self):
        client, forwarder = self.request, self.server
        forwarder.connections.append(forwarder.handshake(client))
        with suppress(OSError), socket.create_connection(("127.0.0.1", forwarder.target)) as server:
            while True:
                [source, *_], _, _ = select.select([client, server], [], [])
                if not (data := source.recv(65_536)):
                    return
                (server if source is client else client).sendall(data)


@contextmanager
def forwarder(handshake=lambda client: None):
    """Listens on its `port`. Set its `target` port before the first connection."""
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), _Connection) as listener:
        listener.daemon_threads = True
        listener.handshake, listener.connections = handshake, []
        listener.port = listener.server_address[1]
        threading.Thread(target=listener.serve_forever).start()
        try:
            yield listener
        finally:
            listener.shutdown()
