"""XML as a stream of elements, safe from entities and from nesting."""

import io
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import ParseError, iterparse

from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import number, tr

_DEEPEST = 32
_MOST_ELEMENTS = 1_000_000
_LONGEST_TAG = 200_000
_DECLARATION = re.compile(r"\A[\s\ufeff]*(<\?xml[^>]*>)?")


def xml_bytes(source: bytes | str) -> bytes:
    """A file goes to the parser as it is. A paste is decoded already, so the encoding that it declares is void."""
    return source.lstrip() if isinstance(source, bytes) else _DECLARATION.sub("", source).encode(errors="replace")


def elements(data: bytes, budget: Budget) -> Iterator[Element]:
    """Each element as it closes, without its children, which came before it."""
    if re.search(rb"<[^<]{%d}" % _LONGEST_TAG, data):
        raise PuzzleError(tr("An XML element is beyond the limit of {limit} characters.", limit=number(_LONGEST_TAG)))
    stream = io.BytesIO(data)
    parents: list[Element] = []
    try:
        for count, (event, element) in enumerate(iterparse(stream, events=("start", "end"))):
            budget.check()
            if len(parents) > _DEEPEST or count > 2 * _MOST_ELEMENTS:
                raise PuzzleError(
                    tr(
                        "The XML is beyond the limit of {limit} elements, nested {depth} deep.",
                        limit=number(_MOST_ELEMENTS),
                        depth=_DEEPEST,
                    )
                )
            if event == "start":
                parents.append(element)
                continue
            del parents.pop()[:]
            if parents:
                del parents[-1][:]
            budget.report(stream.tell(), len(data), tr("Reading"))
            yield element
    except DefusedXmlException as error:
        raise PuzzleError(tr("The XML defines entities, which are refused: no puzzle needs them.")) from error
    except ParseError as error:
        raise PuzzleError(tr("The XML is damaged: {reason}.", reason=error)) from error
    except PuzzleError:
        raise
    except (LookupError, ValueError) as error:
        raise PuzzleError(tr("The XML declares an encoding that cannot be read. Save it as UTF-8.")) from error
