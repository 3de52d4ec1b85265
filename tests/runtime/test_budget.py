import math

import pytest

from sudoku_desktop.runtime.budget import Budget, Progress, Stopped


def test_cancelling_stops_every_share():
    budget = Budget()
    share = budget.within(1000).within()
    share.check()
    budget.cancel()
    with pytest.raises(Stopped):
        share.check()


def test_a_share_ends_no_later_than_the_whole():
    share = Budget(0).within(1000)
    assert (share.stopped, share.cancelled, share.seconds_left) == (True, False, 0)


def test_the_whole_outlasts_a_share():
    budget = Budget()
    assert budget.within(0).stopped
    assert (budget.stopped, budget.seconds_left) == (False, math.inf)


def test_a_silent_share_reports_nothing():
    heard = []
    budget = Budget(on_progress=heard.append)
    budget.within().report(1, 2, "Loud")
    budget.within(silent=True).report(2, 2, "Quiet")
    assert heard == [Progress(1, 2, "Loud")]
