"""Each page's hundred scripts joined into one, which halves the cost of opening it in a test.

The product has no such step. Files marked `shipped_scripts` test the scripts as they are served.
"""

import re
import subprocess

from system_tools import TOOLS

from gamester.web.assets import STATIC

_PAGE_SCRIPT = re.compile(r'{% set script = "(.+?)" %}')
# `lib/platform.js` finds the other files from its own address.
_PLATFORM_URL = 'const platformUrl = import.meta.url.replace(/[^/]*{below}$/, "lib/platform.js");'


def page_scripts():
    templates = (path.read_text("utf-8") for path in STATIC.parents[1].rglob("*.html"))
    return sorted({script for text in templates for script in _PAGE_SCRIPT.findall(text)})


def join_scripts(folder):
    """In a copy of the static folder. With no Node.js they stay apart, and tests are slower."""
    if esbuild := TOOLS["esbuild"].find():
        for script in page_scripts():
            banner = _PLATFORM_URL.format(below=r"\/[^/]*" * script.count("/"))
            options = "--bundle", "--format=esm", "--charset=utf8", f"--banner:js={banner}"
            command = [esbuild, STATIC / script, *options, "--define:import.meta.url=platformUrl"]
            (folder / script).write_bytes(subprocess.check_output(command))
