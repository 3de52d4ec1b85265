import pytest


def test_with_no_arguments_a_puzzle_is_generated_and_solved(cli):
    lines = cli().out.splitlines()
    assert lines[:2] == [
        "Generated puzzle (difficulty: 0.75, 33/81 clues):",
        "[Min possible: 17 clues (proven), Achieved: 75.0% of theoretical max]",
    ]
    assert "".join(lines[2:]).count(".") == 48
    assert len(lines) == 2 + 2 * 13


@pytest.mark.parametrize("rules", [(), ("-w", 4, "-H", 3), ("--variant", "jigsaw", "--variant", "killer")])
def test_a_saved_puzzle_reads_back_with_its_rules(cli, saved, rules):
    run = cli("--generate-only", "--seed", 3, *rules, "-o", saved)
    assert run.out.splitlines()[-1] == saved.read_text()
    made = cli("--generate-only", "--seed", 3, *rules, "--json").object
    solved = cli("-f", saved, "--json").object
    assert (solved["status"], solved["solutions"]) == ("unique", made["solutions"])


def test_each_printed_seed_reproduces_its_puzzle(cli):
    batch = cli("--generate-only", "--json", "-n", 3, "--symmetry", "rotate180").objects
    assert len(batch) == 3
    assert cli("--generate-only", "--json", "--seed", batch[2]["seed"], "--symmetry", "rotate180").object == batch[2]


def test_the_level_is_reported_only_if_one_was_asked_for(cli):
    assert cli("--generate-only", "--json", "--level", "easy", "--seed", 1).object["level"] == "easy"
    assert "level" not in cli("--generate-only", "--json").object


def test_a_shortfall_is_told_on_standard_error(cli):
    run = cli("--generate-only", "--json", "-w", 1, "--level", "hard")
    assert (run.status, run.object["level"]) == (0, "beginner")
    assert "No puzzle of this size" in run.err


def test_a_time_limit_that_leaves_no_puzzle_is_a_failure(cli):
    run = cli("--generate-only", "--time-limit", 1e-9)
    assert (run.status, run.out) == (1, "")
    assert "time limit" in run.err


def test_text_shows_a_variants_regions_houses_and_cages(cli):
    puzzle = '{"size": 2, "regions": [0, 1, 1, 0], "givens": [1, 0, 0, 0], "cages": [{"cells": [0, 1], "sum": 3}]}'
    out = cli("-s", puzzle, "--count").out
    assert "+---+---+\n| 1 | . |\n+---+---+\n| . | . |\n+---+---+" in out
    assert "+-------+\n| 3   3 |\n+-------+\n|       |\n+-------+" in out
    assert "window 4: r6c6 to r8c8" in cli("--generate-only", "--variant", "windoku").out


@pytest.mark.parametrize("variant", ["x", "windoku", "jigsaw", "killer"])
def test_a_printed_variant_reads_back_without_complaint(cli, variant):
    flags = "--generate-only", "--seed", 1, "-d", 0.3, "--variant", variant
    again = cli("-s", cli(*flags).out, "--convert", "json")
    made = cli(*flags, "--convert", "json").object
    assert ({key: again.object[key] for key in made}, again.err) == (made, "")


def test_a_puzzle_from_the_practice_stock_says_so(cli, monkeypatch):
    monkeypatch.setattr("sudoku_desktop.generator.targets.technique._TRIES", 1)
    assert "practice puzzle" in cli("--generate-only", "--technique", "jellyfish", "--seed", 1, "-q").err
