"""The language of the user's system."""

import locale
import os
import sys
from contextlib import suppress
from pathlib import Path

from gamester.words.phrases import LANGUAGES, SOURCE_LANGUAGE


def language_of_locale() -> str:
    """By gettext's variables, in gettext's order, or with none of them by the desktop's setting."""
    settings = filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")))
    names = setting.split(":") if (setting := next(settings, "")) else _desktop_languages()
    preferred = [name[:2].lower() for name in names]
    return next((name for name in preferred if name in LANGUAGES), SOURCE_LANGUAGE)


def _desktop_languages() -> list[str]:
    """Windows never sets those variables, and on macOS only some terminals do."""
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import plistlib

        preferences = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
        with suppress(OSError, ValueError):
            return list(plistlib.loads(preferences.read_bytes()).get("AppleLanguages", ()))
    return []
