"""Every language has every text, with the same fields, and the compiled catalogues are up to date."""

import ast
import runpy
from pathlib import Path
from string import Formatter

import pytest

PROJECT = Path(__file__).parents[1]
TOOL = runpy.run_path(str(PROJECT / "packaging" / "make_translations.py"))


@pytest.fixture(scope="module")
def template():
    return TOOL["template"]()


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def forms(text):
    return (text,) if isinstance(text, str) else text


@pytest.mark.parametrize("code", TOOL["codes"]())
def test_a_language_is_complete_and_keeps_every_field(template, code):
    catalog = TOOL["read"](code)
    ours = {(each.context, each.id): each for each in catalog if each.id}
    assert ours.keys() == {(each.context, each.id) for each in template if each.id}, "run make translations"
    assert not [each.id for each in ours.values() if each.fuzzy or not all(forms(each.string))]
    for each in ours.values():
        source = forms(each.id)[-1]
        optional = {"count"} if each.pluralizable else set()
        assert all(fields(form) | optional == fields(source) | optional for form in forms(each.string)), each.id
        assert fields(forms(each.string)[-1]) >= fields(source), each.id
    assert TOOL["compiled_path"](code).read_bytes() == TOOL["compiled"](catalog), "run make translations"


def test_every_text_is_extracted_and_none_is_built_before_it_is_translated(template):
    """A name may be passed too, since it may hold marked text."""
    extracted = {text for each in template for text in (each.context, *forms(each.id))}
    missed = [
        f"{path.name}:{call.lineno}"
        for path in (PROJECT / "sudoku_desktop").rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in TOOL["KEYWORDS"]
        for text in call.args[:2]
        if isinstance(text, ast.JoinedStr | ast.BinOp)
        or (isinstance(text, ast.Constant) and text.value not in extracted)
    ]
    assert not missed
