"""The lint that keeps scripts and styles within what the oldest supported browsers have."""

import subprocess
from pathlib import Path

import pytest
from system_tools import require

LINT = Path(__file__).parents[2] / "scripts" / "browser-floor" / "lint.mjs"

# A file's name, its text, and what the lint must name.
FAULTS = [
    ("nested.css", ".a { & .b { color: red } }", "nesting"),
    ("bare-nested.css", ".a { color: red; .b { color: red } }", "nesting"),
    ("has.css", ".a:has(b) { color: red }", ":has is missing in chrome 94, firefox 115"),
    ("container.css", "@container (min-width: 3px) { a { color: red } }", "@container"),
    ("range.css", "@media (width > 3px) { a { color: red } }", "a range"),
    ("dvh.css", ".a { height: 100dvh }", "dvh"),
    ("variable.css", ".a { --card: min(1em, 3cqw) }", "cqw"),
    ("function.css", ".a { color: color-mix(in srgb, red, blue) }", "color-mix()"),
    ("property.css", ".a { translate: 1px }", "translate"),
    ("keyword.css", ".a { justify-content: safe center }", "safe"),
    ("prefix.css", ".a { user-select: all }", "user-select is missing in ios_saf 15.4"),
    ("alt.css", '.a::before { content: "x" / "" }', "alternative text"),
    ("static-block.js", "class A { static {} }", "a static block"),
    ("lookbehind.js", "/(?<=a)b/.test('');", "lookbehind"),
    ("later-syntax.js", "/[a--b]/v.test('');", "Parsing error"),
    ("built-in.js", "[1].findLast(Boolean);", ".findLast is missing in chrome 94"),
    ("static.js", "Object.groupBy([], String);", "Object.groupBy"),
    ("global.js", "structuredClone({});", "structuredClone"),
    ("window.js", "window.requestIdleCallback(String);", "window.requestIdleCallback"),
    ("dom-static.js", "AbortSignal.timeout(1);", "AbortSignal.timeout"),
    ("dom-method.js", "document.forms[0].requestSubmit();", ".requestSubmit"),
    ("dom-property.js", "document.body.inert = true;", ".inert"),
    ("old-browser.js", "var f = () => 1;", "Parsing error"),
]
SOUND = {
    "sound.css": ":where(.a) b { -webkit-user-select: all; user-select: all; inset: 1vh }",
    "sound.caller.js": "export const show = (page) => page.draw();",
    "sound.owner.js": "export const page = { draw() {} };",
    "sound.js": "const structuredClone = (list) => list?.at(-1); structuredClone([]);",
}


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    require("ESLint")
    folder = tmp_path_factory.mktemp("floor")
    for name, text, *_ in [*FAULTS, *SOUND.items()]:
        (folder / name).write_text(text)
    done = subprocess.run(["node", LINT, "."], cwd=folder, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, "")
    return done.stdout.splitlines()


@pytest.mark.parametrize(("name", "named"), [(name, named) for name, _, named in FAULTS])
def test_a_planted_fault_is_named(report, name, named):
    assert any(line.startswith(f"{name}:1: ") and named in line for line in report), report


def test_what_every_browser_has_passes(report):
    assert [line for line in report if line.startswith("sound.")] == []
