"""A round of drills: a unit's own, those that come back on a later day, or the placement test."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from random import getrandbits

from sudoku_desktop.course.drills import deal
from sudoku_desktop.logic.practice import Exercise
from sudoku_desktop.ui.features.learn.drill import Drill, Question
from sudoku_desktop.ui.features.learn.stage import Choice, Stage
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.words import tr


class Dealer:
    """Remembers the positions of this sitting, so that none comes twice."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._seed, self._dealt = workspace, getrandbits(32), dict[str, list[Exercise]]()

    async def deal(self, technique: str) -> Exercise:
        workspace, earlier = self._workspace, self._dealt.setdefault(technique, [])
        work = partial(deal, technique, self._seed, tuple(earlier))
        earlier.append(await workspace.jobs.run("", work, about=workspace.places.this_visit))
        return earlier[-1]


@dataclass
class Round:
    techniques: Sequence[str]  # one for each drill
    on_settled: Callable[["Round"], None]  # after each drill
    conclude: Callable[["Round", Stage], None]  # fills the card at the end
    is_test: bool = False  # it ends at the first that is not found
    questions: list[Question] = field(default_factory=list)
    is_concluded: bool = False

    @property
    def is_over(self) -> bool:
        last = self.questions[-1]
        return bool(last.answer) and (len(self.questions) == len(self.techniques) or (self.is_test and last.was_shown))


class RoundView:
    def __init__(self, stage: Stage, workspace: Workspace, dealer: Dealer, played: Round) -> None:
        self._stage, self._dealer, self.round = stage, dealer, played
        self._drill = Drill(stage, workspace, self._on_settled, self._onwards)
        if not played.questions:
            flows.start(self._deal())
            return
        self._drill.ask(played.questions[-1])
        self._show_meter()
        if played.is_concluded:
            self._conclude()

    async def _deal(self) -> None:
        played = self.round
        exercise = await self._dealer.deal(played.techniques[len(played.questions)])
        played.questions.append(Question(exercise, played.is_test))
        self._drill.ask(played.questions[-1])
        self._show_meter()

    def _on_settled(self) -> None:
        self._show_meter()
        self.round.on_settled(self.round)

    def _onwards(self) -> Choice:
        return tr("Next"), self._conclude if self.round.is_over else self._deal

    def _conclude(self) -> None:
        self.round.is_concluded = True
        self.round.conclude(self.round, self._stage)

    def _show_meter(self) -> None:
        questions = self.round.questions
        tones = ["accent" if not each.answer else "good" if each.went_well else "warning" for each in questions]
        self._stage.meter.show_tones(tones, len(self.round.techniques))


def sum_up(played: Round, stage: Stage) -> None:
    right, count = sum(each.went_well for each in played.questions), len(played.questions)
    score = tr("You found {right} of {count} at the first try.", right=right, count=count)
    stage.begin(tr("Well done") if right == count else tr("Good practice"), score)
    if right < count:
        stage.say(tr("What you missed will come back tomorrow, in a new position."), "muted")
