"""Gamester behind a real nginx, both set up from the blocks in docs/deployment.md."""

import re
import socket
import subprocess
import time
from contextlib import contextmanager

from serving import free_port, serve
from support import ROOT
from system_tools import require

MANUAL = (ROOT / "docs" / "deployment.md").read_text("utf-8")
_NGINX_CONF = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log access.log;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    server {{
        listen 127.0.0.1:{port};
        {location}
    }}
}}
"""


def block(language):
    [text] = re.findall(rf"^```{language}\n(.*?)^```", MANUAL, re.DOTALL | re.MULTILINE)
    return text


@contextmanager
def behind_nginx(folder, name, **more):
    """Gives the server. `public` is its URL by this name, and `front` is the same by address."""
    nginx = require("nginx")
    port = free_port()
    public = f"http://{name}:{port}/games"
    unit = dict(re.findall(r"^Environment=GAMESTER_(\w+)=(.*)", block("ini"), re.MULTILINE))
    flags = "--public-url", public, "--proxy", unit["PROXY"], "--keep-days", unit["KEEP_DAYS"]
    with serve(folder, *flags, **more) as server:
        server.public, server.front = public, f"http://127.0.0.1:{port}/games"
        location = block("nginx").replace(f":{unit['PORT']}", f":{server.port}")
        (folder / "nginx.conf").write_text(_NGINX_CONF.format(port=port, location=location))
        command = [nginx, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
        with subprocess.Popen(command) as process:
            try:
                while not _listens(port):
                    assert process.poll() is None, (folder / "error.log").read_text()
                    time.sleep(0.02)
                yield server
            finally:
                process.terminate()


def _listens(port):
    with socket.socket() as probe:
        return not probe.connect_ex(("127.0.0.1", port))
