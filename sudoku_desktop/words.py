"""Translation, by gettext. Whatever a user reads goes through here as a whole sentence with named fields.

Text is English until `use_language` is called. A table that is built on import holds `mark`ed text, and whoever shows
it passes it to `tr`.
"""

import gettext
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sudoku_desktop.assets import asset

DOMAIN = "sudoku-desktop"
ENGLISH = "en"

_language = ENGLISH
_catalogue = gettext.NullTranslations()


def use_language(code: str, catalogue: gettext.NullTranslations | None = None) -> None:
    """For every thread. A language with no catalogue is shown in English."""
    global _language, _catalogue
    _language = code
    _catalogue = catalogue or _catalogue_of(code)


def languages() -> list[str]:
    """The codes of those that the program has."""
    return [ENGLISH, *sorted(path.parts[-3] for path in asset("locale").glob(f"*/LC_MESSAGES/{DOMAIN}.mo"))]


def name_of_language(code: str) -> str:
    """In its own words."""
    return _catalogue_of(code).gettext(_OWN_NAME)


def language_of_terminal() -> str:
    """By LANGUAGE, LC_ALL, LC_MESSAGES or LANG, as gettext reads them."""
    found = gettext.find(DOMAIN, asset("locale"))
    return Path(found).parts[-3] if found else ENGLISH


def language() -> str:
    return _language


@contextmanager
def in_language(code: str, catalogue: gettext.NullTranslations | None = None) -> Iterator[None]:
    before = _language, _catalogue
    use_language(code, catalogue)
    try:
        yield
    finally:
        use_language(*before)


def tr(text: str, /, **fields: object) -> str:
    """The text in the user's language, with its fields filled in."""
    translated = _catalogue.gettext(text) if text else ""  # gettext keeps the catalogue's header under ""
    return translated.format(**fields) if fields else translated


def trn(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """As `tr`, for text that depends on a number. That number is the field `count`."""
    return _catalogue.ngettext(singular, plural, count).format(count=number(count), **fields)


def trc(context: str, text: str, /, **fields: object) -> str:
    """As `tr`, for a short text whose English has more than one meaning."""
    translated = _catalogue.pgettext(context, text)
    return translated.format(**fields) if fields else translated


def mark(text: str) -> str:
    """Lists the text for translation, and returns it as it is."""
    return text


# Translators: the name of your language, such as "Deutsch".
_OWN_NAME = mark("English")


def number(value: int) -> str:
    return f"{value:,}".replace(",", trc("thousands separator", ",")) if abs(value) >= 1000 else str(value)


def all_of(items: Iterable[str], most: int | None = None) -> str:
    """Such as "a, b and c". Beyond `most` items it is "a, b and 7 more"."""
    *others, last = items
    if most is not None and len(others) >= most:
        hidden = len(others) + 2 - most
        return trn("{items} and {count} more", "{items} and {count} more", hidden, items=joined(others[: most - 1]))
    return tr("{items} and {last}", items=joined(others), last=last) if others else last


def one_of(items: Iterable[str]) -> str:
    """Such as "a, b or c"."""
    *others, last = items
    return tr("{items} or {last}", items=joined(others), last=last) if others else last


def joined(items: Iterable[str]) -> str:
    """Such as "a, b, c"."""
    return trc("list separator", ", ").join(items)


def paragraph(*sentences: str) -> str:
    """Sentences one after another, less the empty ones. Japanese puts no space between them."""
    return ("" if _language == "ja" else " ").join(filter(None, sentences))


def _catalogue_of(code: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, asset("locale"), [code], fallback=True)
