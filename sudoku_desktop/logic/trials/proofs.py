"""A trial's proof, as frames that can be read and drawn one by one."""

from dataclasses import replace

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.constraints import Constraint
from sudoku_desktop.logic.rules.fillings import known_sights
from sudoku_desktop.logic.step import Candidates, Link, Proof, Step
from sudoku_desktop.logic.trials.lookahead import Choice, Move
from sudoku_desktop.logic.trials.trimming import Argument, Blows
from sudoku_desktop.logic.wording import Words
from sudoku_desktop.puzzle.masks import mask_of
from sudoku_desktop.words import all_of, paragraph, tr, trn


class _NoConclusion:
    remove = place = ()


def proof_of(words: Words, argument: Argument, earlier: Candidates = ()) -> Proof:
    """`earlier` has the values that are in force around a case."""
    words = replace(words, finding=_NoConclusion())
    (opening, _), *moves = argument.moves
    assert opening.place
    cell, value = opening.place
    supposed = (*earlier, opening.place)
    sentence = tr("Suppose that {cell} is {value}.", cell=words.cell(cell), value=words.value(value))
    frames = [_frame(words, sentence, supposed, {}, Choice(cell))]
    for move, blows in moves:
        supposed += (move.place,) if move.place else ()
        frames.append(
            _frame(words, _move_sentence(words, move), supposed, blows, subject_of(words.board, move), move.remove)
        )
    frames.append(_frame(words, ending_sentence(words, argument), supposed, argument.blows, argument.ending))
    cases = tuple(proof_of(words, case, supposed) for case in argument.cases)
    return Proof(opening.place, supposed[len(earlier) + 1 :], tuple(frames), cases)


def subject_of(board: Board, move: Move) -> Choice | Constraint:
    if move.constraint:
        return move.constraint
    assert move.place
    cell, value = move.place
    return Choice(cell) if move.house is None else Choice(None, move.house * board.geometry.stride + value)


def _move_sentence(words: Words, move: Move) -> str:
    if move.place:
        fields = {"cell": words.cell(move.place[0]), "value": words.value(move.place[1])}
        if move.house is None:
            return tr("Then the only candidate left in {cell} is {value}.", **fields)
        return tr("Then the only place for {value} in {house} is {cell}.", house=words.group(move.house), **fields)
    assert move.constraint
    rule = words.rule(move.constraint.rule)
    return paragraph(
        *(
            tr(
                "Then {rule} rules out {values} in {cell}.",
                rule=rule,
                values=words.values(mask_of(value for each, value in move.remove if each == cell)),
                cell=words.cell(cell),
            )
            for cell in dict.fromkeys(cell for cell, _ in move.remove)
        )
    )


def ending_sentence(words: Words, argument: Argument) -> str:
    ending = argument.ending
    if isinstance(ending, Constraint):
        return tr("That leaves no way to satisfy {rule}.", rule=words.rule(ending.rule))
    cases = [place for case in argument.cases if (place := case.moves[0][0].place)]
    if ending.cell is not None:
        cell = words.cell(ending.cell)
        if not cases:
            return tr("That leaves no value for {cell}.", cell=cell)
        values = words.any_value(mask_of(value for _, value in cases))
        return tr("Now {cell} is {values}, and each of these cases fails.", cell=cell, values=values)
    house, value = divmod(ending.slot, words.board.geometry.stride)
    fields = {"value": words.value(value), "house": words.group(house)}
    if not cases:
        return tr("That leaves no place for {value} in {house}.", **fields)
    cells = words.any_cell(cell for cell, _ in cases)
    return tr("Now {house} has its {value} in {cells}, and each of these cases fails.", cells=cells, **fields)


def _causes_sentences(words: Words, blows: Blows) -> list[str]:
    places = sorted({move.place for move in blows.values() if move.place})
    rules = dict.fromkeys(words.rule(move.constraint.rule) for move in blows.values() if move.constraint)
    values = [f"{words.cell(cell)} = {words.value(value)}" for cell, value in places]
    return [
        trn("That is because of {values}.", "That is because of {values}.", len(values), values=all_of(values))
        if values
        else "",
        tr("It relies on what was ruled out by {rules}.", rules=all_of(rules)) if rules else "",
    ]


def _frame(
    words: Words,
    sentence: str,
    supposed: Candidates,
    blows: Blows,
    subject: Choice | Constraint,
    struck: Candidates = (),
) -> Step:
    board = words.board
    groups, cells, rules, sights = list[int](), list[int](), list[int](), list[tuple[int, int]]()
    if isinstance(subject, Constraint):
        cells, rules, sights = list(subject.cells), [subject.rule], known_sights(board, subject)
    elif subject.cell is None:
        groups = [subject.slot // board.geometry.stride]
    else:
        cells = [subject.cell]
    links = [
        Link.between(move.place, lost, False) for lost, move in blows.items() if move.place and move.place[0] != lost[0]
    ]
    frame = words.step(
        sentence,
        sentence,
        *_causes_sentences(words, blows),
        summary=sentence,
        groups=groups,
        cells=cells + [move.place[0] for move in blows.values() if move.place],
        others=[*blows, *struck],
        links=links,
        sights=sights,
        rules=rules,
    )
    return with_supposed(words, frame, supposed)


def with_supposed(words: Words, step: Step, supposed: Candidates) -> Step:
    marks = words.board.candidates_in(sorted({cell for cell, _ in step.marks + supposed}))
    return replace(step, supposed=supposed, marks=marks)
