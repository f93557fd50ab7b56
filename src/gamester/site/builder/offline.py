"""What installs the site and keeps it offline: the manifests, the icons and the service worker."""

import base64
import hashlib
import json
from pathlib import Path

from gamester.site.builder.folder import Files, files_under
from gamester.web.assets import STATIC
from gamester.words import words_in

MANIFEST = "manifest.json"  # beside each language's home page
APPLE_ICON = "icons/apple-touch-icon.png"
_ICONS = Path(__file__).with_name("icons")  # drawn by scripts/update_icons.py


def icon_files() -> Files:
    """Outside the build's folder, since an installed copy remembers their addresses."""
    return {f"icons/{name}": data for name, data in files_under(_ICONS).items()}


def manifest(language: str, root: str) -> bytes:
    """`root` leads from the manifest's folder to the site's."""
    description = words_in(language).say(
        "Seven forgotten card games, for a room full of friends or a quiet hour with bots."
    )
    icons = [("icon", 192, "any"), ("icon", 512, "any"), ("maskable", 512, "maskable")]
    fields = {
        "name": "Gamester",
        "description": description,
        "lang": language,
        "start_url": "./",
        "scope": root,
        "display": "standalone",
        "theme_color": "#21130b",
        "background_color": "#0b3223",
        "icons": [
            {"src": f"{root}icons/{name}-{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
            for name, size, purpose in icons
        ],
    }
    return json.dumps(fields, ensure_ascii=False, indent=2).encode()


def service_worker(files: Files, build: str) -> bytes:
    """It keeps all of `files` but those that no page uses."""
    checksums = {
        name.removesuffix("index.html"): _checksum(name, data)
        for name, data in sorted(files.items())
        if not name.startswith((".", "404", "LICENCES", f"{build}/static/previews/"))
    }
    script = (STATIC / "site/service-worker.js").read_text("utf-8")
    return f'{script}\nserveSite(self, "{build}", {json.dumps(checksums, indent=0)});\n'.encode()


def _checksum(name: str, data: bytes) -> str:
    """None for HTML, to which some hosts add a script of their own."""
    if name.endswith(".html"):
        return ""
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"
