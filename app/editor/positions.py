"""Where code points meet Qt's UTF-16 positions: in `😀 teh`, offset 2 is position 3."""

from PySide6.QtGui import QTextBlock, QTextCursor


def to_position(block: QTextBlock, text: str, offset: int) -> int:
    """An offset in the block's text, as a position counted from the block's start."""
    if block.length() - 1 == len(text):
        return offset
    return units(text[:offset])


def to_offset(block: QTextBlock, text: str, position: int) -> int:
    if block.length() - 1 == len(text):
        return position
    head = text[:position].encode("utf-16-le", "surrogatepass")[: 2 * position]
    return len(head.decode("utf-16-le", "surrogatepass"))


def units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def select(block: QTextBlock, text: str, start: int, end: int) -> QTextCursor:
    cursor = QTextCursor(block)
    cursor.setPosition(block.position() + to_position(block, text, start))
    cursor.setPosition(
        block.position() + to_position(block, text, end), QTextCursor.MoveMode.KeepAnchor
    )
    return cursor
