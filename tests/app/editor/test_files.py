import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from app.editor.dialogs import Button
from app.editor.line_breaks import restore_breaks

CTRL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def answers(monkeypatch):
    """The buttons that the user will press, in order."""
    buttons = []
    monkeypatch.setattr(QMessageBox, "exec", lambda _: buttons.pop(0))
    return buttons


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-be"])
def test_changing_one_word_changes_only_its_bytes(opened, qtbot, encoding):
    text = "\ufeffa\u00a0b\u2028c\u2029d\x0c\re\r\nWe recieve it\n\r\n\ufeffend"
    writer = opened(text, encoding)
    writer.editor.menu_at(writer.point_at("recieve")).actions()[0].trigger()
    qtbot.keyClick(writer.editor, Qt.Key.Key_S, CTRL)
    saved = writer.window.document.path.read_bytes()
    assert saved == text.replace("recieve", "receive").encode(encoding)
    assert not writer.window.isWindowModified()


@given(st.text("ab \r\n\u2028\u2029\u00a0\x0c\ufdd0😀"))
def test_untouched_text_survives_qt(qapp, text):
    document = QTextDocument()
    document.setPlainText(text)
    assert restore_breaks(document.toRawText(), text) == text


def test_new_lines_follow_the_file_and_so_does_shift_enter(opened, qtbot):
    writer = opened("one\r\ntwo")
    qtbot.keyClick(writer.editor, Qt.Key.Key_Return, Qt.KeyboardModifier.ShiftModifier)
    writer.window.document.save()
    assert writer.window.document.path.read_bytes() == b"\r\none\r\ntwo"


def test_copying_keeps_a_no_break_space(opened):
    editor = opened("10\u00a0kg\nmore").editor
    editor.selectAll()
    editor.copy()
    assert QApplication.clipboard().text() == "10\u00a0kg\nmore"
    QApplication.clipboard().clear()


def test_letters_that_the_code_page_lacks_are_never_lost(opened, answers):
    text = "İstanbul'da ışık çok güzel değil."
    writer = opened(text, "cp1254")
    document = writer.window.document
    writer.type("বাংলা ")
    answers += [Button.Cancel, Button.Save]
    assert (document.save(), document.path.read_text("cp1254")) == (False, text)
    assert (document.save(), document.path.read_text("utf-8")) == (True, "বাংলা " + text)


def test_closing_unsaved_work_asks_first(writer, answers, monkeypatch, tmp_path):
    names = ["", str(tmp_path / "new.txt")]
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (names.pop(0), ""))
    writer.type("Dear friend")
    answers += [Button.Cancel, Button.Save, Button.Save]
    assert [writer.window.close() for _ in range(3)] == [False, False, True]
    assert (tmp_path / "new.txt").read_text() == "Dear friend"


def test_another_programs_version_is_not_overwritten_silently(opened, answers):
    document = opened("mine").window.document
    document.path.write_text("theirs, and longer")
    answers.append(Button.Cancel)
    assert (document.save(), document.path.read_text()) == (False, "theirs, and longer")


def test_open_and_new_replace_the_document(writer, answers, monkeypatch, tmp_path):
    path = tmp_path / "b.txt"
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    writer.type("unsaved")
    answers += [Button.Discard, Button.Ok, Button.Discard]
    writer.window.open()  # it is missing, so the text stays
    assert writer.text == "unsaved"
    path.write_text("teh end")
    writer.window.open()
    writer.settle()
    assert (writer.marks, writer.editor.document().isUndoAvailable()) == (["teh"], False)
    writer.window.new()
    assert (writer.text, answers) == ("", [])
