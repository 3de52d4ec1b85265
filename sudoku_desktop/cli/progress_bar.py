"""The progress bar on standard error. tqdm is slow to import, and most runs are over before it is needed."""

from tqdm import tqdm

from sudoku_desktop.runtime.budget import Progress
from sudoku_desktop.words import tr


class ProgressBar:
    def __init__(self, progress: Progress) -> None:
        self.total = progress.total
        self._bar = tqdm(desc=progress.note, total=progress.total, initial=progress.done, leave=False, unit="")

    def show(self, progress: Progress) -> None:
        self._bar.n = progress.done
        self._bar.set_description_str(progress.note or tr("Working"))

    def close(self) -> None:
        self._bar.close()
