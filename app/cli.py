"""The `lekhani` command. Each subcommand imports what it needs only once it is chosen."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from app import VERSION
from app.terminal import ERROR, say
from engine.errors import LekhaniError
from engine.languages import LANGUAGES

_COMMANDS = {
    "check": "list misspellings and their suggestions",
    "fix": "apply the autocorrections to a file",
    "download": "fetch the context model, once",
    "train": "build a language pack from a folder of text",
}
_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        if arguments and arguments[0] in _COMMANDS:
            status = _run(_command_parser().parse_args(arguments))
            sys.stdout.flush()
            return status
        files = _editor_parser().parse_args(arguments).files
        from app.editor.launch import run_editor

        return run_editor(files)
    except LekhaniError as error:
        say(str(error))
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again when it flushes.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        say(": ".join(str(part) for part in (error.filename, error.strerror or error) if part))
    except KeyboardInterrupt:
        return _INTERRUPTED
    return ERROR


def _run(options: argparse.Namespace) -> int:
    if options.command == "download":
        from app.batch.download import download_model

        return download_model()
    if options.command == "train":
        from app.batch.train import train

        return train(options)
    from app.batch.commands import check, fix
    from app.batch.proofing import Proofer

    proofer = Proofer(options.lang, options.fast)
    if options.command == "check":
        return check(proofer, options.files, options.format)
    return fix(proofer, options.file, options.output)


def _editor_parser() -> argparse.ArgumentParser:
    commands = "".join(f"\n  {name:10}{purpose}" for name, purpose in _COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="lekhani",
        usage="lekhani [FILE ...]\n       lekhani COMMAND ...",
        description="An offline editor that marks and corrects misspellings.",
        epilog=f"commands (see lekhani COMMAND --help):{commands}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="open in the editor")
    parser.add_argument("--version", action="version", version=f"lekhani {VERSION}")
    return parser


def _command_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="lekhani")
    commands = parser.add_subparsers(dest="command")
    check, fix, _, train = (
        commands.add_parser(name, description=f"{purpose.capitalize()}.")
        for name, purpose in _COMMANDS.items()
    )
    for command in (check, fix):
        command.add_argument(
            "--lang", choices=LANGUAGES, help="only this language (default: detect)"
        )
        command.add_argument("--fast", action="store_true", help="skip the neural networks")
    check.add_argument("--format", choices=("text", "jsonl"), default="text")
    check.add_argument("files", nargs="+", metavar="FILE", help="a text file, or - for stdin")
    check.epilog = "Exits with 0 when clean, 1 with findings and 2 on an error."
    fix.add_argument("file", metavar="FILE", help="a text file, or - for stdin")
    fix.add_argument("-o", "--output", metavar="OUT", default="-", help="default: stdout")

    train.add_argument("--lang", choices=LANGUAGES, required=True)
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
        "--work", type=Path, metavar="DIR", help="for checkpoints (default: training-work/LANG)"
    )
    train.add_argument("--steps", type=int, default=10_000, help="of DPCSpell (default: 10000)")
    return parser
