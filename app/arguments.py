"""What the `lekhani` command accepts."""

import argparse
import math
import re
from collections.abc import Callable
from pathlib import Path

from app import VERSION
from engine.languages import LANGUAGES

COMMANDS = {
    "check": "list misspellings and their suggestions",
    "fix": "apply the autocorrections to a file",
    "learn": "add the vocabulary of your documents to your dictionary",
    "download": "fetch the context model, once",
    "gpu": "fetch the CUDA build of torch, for an NVIDIA card",
    "doctor": "report what is installed, and try each language",
    "train": "build a language pack from a folder of text",
    "train-dpcspell": "train DPCSpell alone, for several languages at once",
    "evaluate": "train DPCSpell on a benchmark of single words and score it",
}
DEVICES = ("auto", "cpu", "cuda")
VARIETIES = [variety for language in LANGUAGES.values() for variety in language.varieties]


def editor_parser() -> argparse.ArgumentParser:
    commands = "".join(f"\n  {name:16}{purpose}" for name, purpose in COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="lekhani",
        usage="lekhani [--separate] [FILE ...]\n       lekhani COMMAND ...",
        description="An offline editor that marks and corrects misspellings.",
        epilog=f"commands (see lekhani COMMAND --help):{commands}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="open in the editor")
    parser.add_argument(
        "--separate", action="store_true", help="use a window of its own, and wait until it closes"
    )
    parser.add_argument("--from-desktop", action="store_true", help=argparse.SUPPRESS)
    parser.add_argument("--version", action="version", version=f"lekhani {VERSION}")
    return parser


def command_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="lekhani")
    commands = parser.add_subparsers(dest="command")
    check, fix, learn, _, gpu, _, train, teach, evaluate = (
        commands.add_parser(name, description=f"{purpose[0].upper()}{purpose[1:]}.")
        for name, purpose in COMMANDS.items()
    )
    _add_checking(check, fix, learn)
    _add_training(train, teach, evaluate)
    gpu.add_argument("--remove", action="store_true", help="remove it instead")
    for command in (check, fix, train, teach, evaluate):
        command.add_argument(
            "--device", choices=DEVICES, default="auto", help="where the networks run"
        )
    return parser


def _add_checking(
    check: argparse.ArgumentParser, fix: argparse.ArgumentParser, learn: argparse.ArgumentParser
) -> None:
    for command in (check, fix, learn):
        command.add_argument(
            "--lang",
            metavar="CODE",
            help=f"only this language: {', '.join(LANGUAGES)} (default: detect)",
        )
    for command in (check, fix):
        depth = command.add_mutually_exclusive_group()
        depth.add_argument("--fast", action="store_true", help="skip the neural networks")
        depth.add_argument("--ocr", action="store_true", help="expect a scanner's errors")
        command.add_argument(
            "--spelling",
            choices=VARIETIES,
            default="",
            help="mark the other one (default: accept both)",
        )
    check.add_argument("--format", choices=("text", "jsonl"), default="text")
    check.add_argument("files", nargs="+", metavar="FILE", help="a text file, or - for stdin")
    check.epilog = "Exits with 0 when clean, 1 with findings and 2 on an error."
    fix.add_argument("file", metavar="FILE", help="a text file, or - for stdin")
    result = fix.add_mutually_exclusive_group()
    result.add_argument("-o", "--output", metavar="OUT", default="-", help="default: stdout")
    result.add_argument("--diff", action="store_true", help="only show what would change")
    learn.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a text file")
    learn.add_argument("--yes", action="store_true", help="add the proposed words without asking")


def _add_training(
    train: argparse.ArgumentParser,
    teach: argparse.ArgumentParser,
    evaluate: argparse.ArgumentParser,
) -> None:
    train.add_argument(
        "--lang", type=_code, metavar="CODE", required=True, help="one of ours, or a new one"
    )
    train.add_argument("data", type=Path, metavar="DATA", help="a folder with text/ in it")
    train.add_argument("-o", "--output", type=Path, metavar="PACK", required=True)
    train.add_argument(
        "--dictionary",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="a Hunspell .dic or a list of correct words; may be repeated",
    )
    train.add_argument(
        "--lesson", action="store_true", help="write only a lesson for train-dpcspell, to -o"
    )
    train.add_argument("--dpcspell", type=Path, metavar="FILE", help="weights from train-dpcspell")
    chance = _positive(float, most=1)
    train.add_argument(
        "--mark", type=chance, default=0.4, metavar="P", help="mark from this chance of an error"
    )
    for option, whose in (("--mark-real", "real words"), ("--mark-ocr", "scanned text")):
        train.add_argument(
            option, type=chance, default=0.7, metavar="P", help=f"the same for {whose}"
        )
    train.add_argument(
        "--correct",
        type=chance,
        metavar="P",
        help="autocorrect from this chance (default: calibrate)",
    )

    teach.add_argument(
        "lessons", nargs="+", type=Path, metavar="LESSON", help="from train --lesson"
    )
    teach.add_argument("-o", "--output", type=Path, metavar="DIR", required=True)
    for command in (train, teach, evaluate):
        command.add_argument(
            "--work", type=Path, metavar="DIR", help="for checkpoints (default: in training-work/)"
        )

    evaluate.add_argument("--lang", choices=LANGUAGES, required=True)
    source = evaluate.add_mutually_exclusive_group(required=True)
    source.add_argument(
        "--pairs", nargs=2, type=Path, metavar=("TRAIN", "TEST"), help="wrong, a tab, right"
    )
    source.add_argument("--words", type=Path, metavar="FILE", help="generate errors from this list")
    evaluate.add_argument("--by-word", action="store_true", help="train on no word that is tested")
    evaluate.add_argument("--stages", choices=("C", "DC", "DPC"), default="DPC")
    evaluate.add_argument("--as-in-paper", action="store_true", help="its sizes and optimiser")
    evaluate.add_argument(
        "--sample", type=_positive(int), default=20_000, metavar="N", help="test at most N errors"
    )

    for command in (train, teach, evaluate):
        command.add_argument(
            "--steps", type=_positive(int), default=10_000, help="of DPCSpell (default: 10000)"
        )
        command.add_argument(
            "--batch", type=_positive(int), default=256, help="words a step (default: 256)"
        )
        command.add_argument(
            "--minutes",
            type=_positive(float),
            default=math.inf,
            help="end DPCSpell's training by then",
        )


def _code(text: str) -> str:
    if not re.fullmatch(r"[a-z]{2,3}", text):
        raise argparse.ArgumentTypeError("a language code has two or three small letters")
    return text


def _positive(kind: Callable[[str], float], most: float = math.inf) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not 0 < (value := kind(text)) <= most:
            raise ValueError(text)
        return value

    return number
