"""Only a server of our own, on loopback, is ever asked."""

import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from lzstring import LZString

from sudoku_desktop.formats.short_links import fetch, short_link_in
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.runtime.budget import Budget, Stopped
from tests.formats.samples import only_game
from tests.formats.test_sudokupad import ZIPPED, scl


@pytest.fixture(autouse=True)
def without_a_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")


@contextmanager
def serving(answer):
    """`answer` is given each request's path, and returns its status, headers and body."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            status, headers, body = answer(self.path)
            with suppress(ConnectionError):
                self.send_response(status)
                for header in headers.items():
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", asked
        finally:
            server.shutdown()


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("https://sudokupad.app/abc123xyz0", "abc123xyz0"),
        ("Try sudokupad.app/ann/first-light?setting-nogrid=1, it is lovely.\n", "ann/first-light"),
        ("https://app.crackingthecryptic.com/sudoku/Ab3dE6gH9j", "Ab3dE6gH9j"),
        ("https://sudokupad.app/", None),
        ("https://sudokupad.app/one https://sudokupad.app/two", None),
        ("https://sudokupad.app/%2E%2E/other", None),
        ("https://notsudokupad.app/abc", None),
        ("https://sudokupad.app/scl" + LZString.compressToBase64(ZIPPED), None),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_short_link_is_told_from_other_text(text, name):
    assert short_link_in(text) == name


@pytest.mark.parametrize("body", [ZIPPED, scl(), "scl" + LZString.compressToBase64(scl())], ids=range(3))
def test_what_the_server_sends_opens(body):
    def answer(path):
        return (200, {}, body.encode()) if path == "/moved" else (302, {"Location": "/moved"}, b"")

    with serving(answer) as (server, asked):
        assert only_game(fetch("ann/first light", server, Budget())).puzzle.size == 4
    assert asked == ["/api/puzzle/ann/first%20light", "/moved"]


@pytest.mark.parametrize(
    ("status", "body", "message"),
    [(404, b"", "no puzzle"), (503, b"", "503"), (200, b"x" * 5_000_000, "4 MB")],
    ids=range(3),
)
def test_a_failure_is_named(status, body, message):
    with serving(lambda _: (status, {}, body)) as (server, _), pytest.raises(PuzzleError, match=message):
        fetch("a", server, Budget())


def test_a_redirect_to_another_server_is_not_followed():
    with (
        serving(lambda _: (200, {}, b"")) as (other, asked),
        serving(lambda _: (302, {"Location": other}, b"")) as (server, _),
        pytest.raises(PuzzleError, match="302"),
    ):
        fetch("a", server, Budget())
    assert not asked


@pytest.mark.parametrize("cancelled", [False, True])
def test_a_silent_server_is_given_up_on_and_can_be_cancelled(cancelled):
    budget, over = Budget(), threading.Event()

    def stall(_):
        if cancelled:
            budget.cancel()
        over.wait()
        return 200, {}, b""

    with serving(stall) as (server, _):
        with pytest.raises(Stopped if cancelled else PuzzleError):
            fetch("a", server, budget, 60 if cancelled else 0.05)
        over.set()
