"""SudokuPad's short links, which only name a puzzle on its server. Fetching one is the only use of the network."""

import re
from concurrent.futures import Future, wait
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPException, HTTPMessage
from threading import Thread
from typing import IO
from urllib.error import HTTPError
from urllib.parse import quote, unquote, urlsplit
from urllib.request import HTTPRedirectHandler, Request, build_opener

from sudoku_desktop.formats.limits import MAX_SINGLE_BYTES, check_single
from sudoku_desktop.formats.links import LINK
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import tr

SUDOKUPAD_SERVER = "https://sudokupad.app"
SECONDS = 15.0
_SHORT_LINK = re.compile(
    r"(?<![\w./@-])(?:https?://)?(?:(?:www\.|beta\.|alpha\.)?sudokupad\.app|(?:app|test)\.crackingthecryptic\.com)"
    r"/(?:sudoku/)?(?:\?puzzleid=)?((?:[\w%~-]++/){0,2}[\w%~-]++)(?!/[\w-])",
    re.ASCII | re.IGNORECASE,
)
_LONGEST_TEXT = 2000  # a message with a link in it; anything longer is a file that happens to hold one
_LONGEST_NAME = 200
_CHUNK = 65_536
_POLL_SECONDS = 0.02


def short_link_in(text: str) -> str | None:
    """The name of the puzzle that a text links to, if it has one short link and no long one."""
    if len(text) > _LONGEST_TEXT or LINK.search(text):
        return None
    names = {unquote(name) for name in _SHORT_LINK.findall(text)}
    is_one = len(names) == 1 and re.fullmatch(rf"[\w /~-]{{1,{_LONGEST_NAME}}}", min(names))
    return min(names) if is_one else None


def fetch(name: str, server: str, budget: Budget, seconds: float = SECONDS) -> bytes:
    """The puzzle, for `reading.read`. Raises PuzzleError if it cannot be had in time, and Stopped when cancelled."""
    address, allowed = f"{server}/api/puzzle/{quote(name)}", budget.within(seconds)
    answer: Future[bytes] = Future()

    def download() -> None:
        try:
            answer.set_result(_download(address, allowed))
        except Exception as error:
            answer.set_exception(error)

    budget.check()
    # Looking up a name and connecting cannot be interrupted, so they have a thread that can be left to time out.
    Thread(target=download, daemon=True).start()
    while not allowed.stopped and not wait([answer], _POLL_SECONDS).done:
        pass
    budget.check()
    if allowed.stopped:
        raise PuzzleError(tr("SudokuPad did not answer in time. Try again later."))
    return answer.result()


def _download(address: str, budget: Budget) -> bytes:
    request, data = Request(address, headers={"User-Agent": "sudoku-desktop"}), b""
    try:
        with closing(build_opener(_SameServer).open(request, timeout=budget.seconds_left + 1)) as response:
            while len(data) <= MAX_SINGLE_BYTES and (chunk := response.read1(_CHUNK)):
                budget.check()
                data += chunk
    except HTTPError as error:
        error.close()
        if error.code == HTTPStatus.NOT_FOUND:
            raise PuzzleError(tr("SudokuPad has no puzzle at this link.")) from error
        raise PuzzleError(tr("SudokuPad did not send the puzzle (status {code}).", code=error.code)) from error
    except (OSError, HTTPException, ValueError) as error:
        reason = getattr(error, "reason", error)
        raise PuzzleError(tr("SudokuPad cannot be reached: {reason}.", reason=reason)) from error
    check_single(data)
    return data


class _SameServer(HTTPRedirectHandler):
    """The user agreed to ask one server. A redirect to any other fails as the status that it is."""

    def redirect_request(
        self, req: Request, fp: IO[bytes], code: int, msg: str, headers: HTTPMessage, newurl: str
    ) -> Request | None:
        same = urlsplit(newurl)[:2] == urlsplit(req.full_url)[:2]
        return super().redirect_request(req, fp, code, msg, headers, newurl) if same else None
