"""Parts of a text that are not prose: addresses, paths, identifiers and Markdown code."""

from collections.abc import Iterable, Iterator

import regex

# Anything between spaces that holds one of these is an address, a path or an identifier.
_TELLTALE = r"://|\w@\w|\w_\w|[A-Za-z0-9]\.[a-z]|\\\w|\w=|::|\w\(\)|/[\w.~-]+/"
_OPENS_NAME = r"[@#$]\w|[~.]*/\w|--?[a-z]|\.[a-z]"
_PART = r"[^\s\[\]<>“”\"`।—]"
_NOT_PROSE = regex.compile(
    rf"""(?<![\w`])(`++).{{1,400}}?(?:(?<!`)\1(?!`)|$)  # inline code, closed or being typed
       | \]\([^\s)]*                        # the target of a link
       | </?[A-Za-z][^<>]{{0,200}}>         # an HTML tag
       | &\w+;
       | (?<!{_PART})\(?(?:{_OPENS_NAME}|{_PART}*?(?:{_TELLTALE})){_PART}*
    """,
    regex.VERBOSE,
)
_HINT = regex.compile(r"[`\]<&@#$/\\_=]|\.[a-z]|::|\(\)|(?<!\w)-")
_SPECKED = regex.compile(r"\(?\p{L}*[._-]\p{L}+[.,;:!?)]*")
_FENCE = regex.compile(r"\s*(`{3,}(?=[^`]*$)|~{3,4}(?!~))")


def not_prose(line: str, is_scan: bool = False) -> list[tuple[int, int]]:
    """The spans of a line that are not checked, in order. In a scan, `si.x` may be a word.

    >>> line = "[teh page](https://example.org/teh), `teh` or me@example.org"
    >>> [line[start:end] for start, end in not_prose(line)]
    ['](https://example.org/teh', '`teh`', 'me@example.org']
    """
    matches = _NOT_PROSE.finditer(line) if _HINT.search(line) else ()
    return [match.span() for match in matches if not (is_scan and _SPECKED.fullmatch(match[0]))]


def is_fence(line: str) -> bool:
    return _FENCE.match(line) is not None


def in_code_block(lines: Iterable[str]) -> Iterator[bool]:
    """For each line, whether it belongs to a fenced code block.

    >>> list(in_code_block(["prose", "```sh", "ls", "```", "prose"]))
    [False, True, True, True, False]
    """
    opening = ""
    for line in lines:
        fence = _FENCE.match(line)
        yield bool(opening or fence)
        if fence and not opening:
            opening = fence[1]
        elif fence and fence[1].startswith(opening):
            opening = ""
