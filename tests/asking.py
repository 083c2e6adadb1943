"""Short ways to ask a checker about one line."""

from engine.finding import Choices, Passage


def check(checker, line, **choices):
    return checker.check([Passage.of(line, choices=Choices(**choices))])[0]


def only(checker, line, **choices):
    [finding] = check(checker, line, **choices)
    return finding
