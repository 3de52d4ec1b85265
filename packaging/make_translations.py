"""Brings each `translations/*.po` up to date with the source, and compiles it. A language code as argument adds one."""

import io
import sys
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, mofile, pofile
from babel.messages.extract import extract_from_dir

from sudoku_desktop.words import DOMAIN

PROJECT = Path(__file__).parents[1]
SOURCES = PROJECT / "translations"
KEYWORDS = {"tr": None, "mark": None, "trn": (1, 2), "trc": ((1, "c"), 2)}


def template() -> Catalog:
    """Every text of the source, in the order of the files, so that a translator meets related ones together."""
    catalog = Catalog()
    found = extract_from_dir(PROJECT / "sudoku_desktop", keywords=KEYWORDS, comment_tags=["Translators:"])
    for path, _, message, comments, context in found:
        catalog.add(message, locations=[(Path(path).as_posix(), 0)], auto_comments=comments, context=context)
    return catalog


def read(code: str) -> Catalog:
    with (SOURCES / f"{code}.po").open("rb") as file:
        return pofile.read_po(file, code, abort_invalid=True)


def new_catalog(code: str) -> Catalog:
    """With none of the placeholders for people that Babel would put in its header."""
    catalog = Catalog(code, header_comment="#", project="Sudoku Desktop", version="3", fuzzy=False)
    catalog.last_translator = catalog.language_team = catalog.msgid_bugs_address = "none"
    catalog.revision_date = datetime.now(UTC)
    return catalog


def compiled(catalog: Catalog) -> bytes:
    mofile.write_mo(stream := io.BytesIO(), catalog)
    return stream.getvalue()


def compiled_path(code: str) -> Path:
    return PROJECT / "resources" / "locale" / code / "LC_MESSAGES" / f"{DOMAIN}.mo"


def codes() -> list[str]:
    return sorted(path.stem for path in SOURCES.glob("*.po"))


def main() -> None:
    texts = template()
    for code in dict.fromkeys([*codes(), *sys.argv[1:]]):
        catalog = read(code) if code in codes() else new_catalog(code)
        catalog.update(texts, update_creation_date=False)  # a text that is like an old one is kept, marked fuzzy
        with (SOURCES / f"{code}.po").open("wb") as file:
            pofile.write_po(file, catalog, width=120, ignore_obsolete=True, include_lineno=False)
        compiled_path(code).parent.mkdir(parents=True, exist_ok=True)
        compiled_path(code).write_bytes(compiled(read(code)))
        missing = [each for each in catalog if each.id and (each.fuzzy or not any(each.string or ()))]
        print(f"{code}: {len(missing)} to translate")


if __name__ == "__main__":
    main()
