"""`lekhani check` and `lekhani fix`."""

import json
import sys
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

from app.batch.proofing import NEWLINE, Proofer
from app.terminal import CLEAN, ERROR, FINDINGS, plain, say
from app.textfile import TextFile
from engine.errors import LekhaniError
from engine.finding import REASONS, Finding


def check(proofer: Proofer, names: Sequence[str], style: str) -> int:
    status, show = CLEAN, _as_json if style == "jsonl" else _as_text
    for name in names:
        try:
            lines = NEWLINE.split(_read(name).text)[::2]
        except LekhaniError as error:
            say(str(error))
            status = ERROR
            continue
        for number, finding in proofer.findings(lines):
            print(show(name, number + 1, finding))
            status = max(status, FINDINGS)
    return status


def fix(proofer: Proofer, name: str, output: str) -> int:
    file = _read(name)
    file = replace(file, text=fixed(proofer, file.text))
    if output == "-":
        sys.stdout.buffer.write(file.to_bytes())
    else:
        file.save(Path(output))
    return CLEAN


def fixed(proofer: Proofer, text: str) -> str:
    parts = NEWLINE.split(text)
    line_starts = list(accumulate(map(len, parts), initial=0))[::2]
    pieces, done = [], 0
    for number, finding in proofer.findings(parts[::2]):
        if finding.auto:
            pieces += [text[done : line_starts[number] + finding.start], finding.suggestions[0]]
            done = line_starts[number] + finding.end
    return "".join(pieces) + text[done:]


def _read(name: str) -> TextFile:
    return TextFile.read(sys.stdin.buffer, "stdin") if name == "-" else TextFile.open(Path(name))


def _as_text(name: str, line: int, finding: Finding) -> str:
    suggestions = ", ".join(finding.suggestions) or "(no suggestions)"
    reason = f" ({REASONS[finding.kind]})" if finding.kind in REASONS else ""
    return f"{plain(name)}:{line}:{finding.start + 1}: {finding.word} → {suggestions}{reason}"


def _as_json(name: str, line: int, finding: Finding) -> str:
    fields = {
        "file": name,
        "line": line,
        "start": finding.start,
        "end": finding.end,
        "word": finding.word,
        "kind": finding.kind,
        "suggestions": finding.suggestions,
        "confidence": round(finding.confidence, 4),
        "auto": finding.auto,
    }
    return json.dumps(fields, ensure_ascii=False)
