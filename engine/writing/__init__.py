"""Aids to writing that use a pack: phonetic typing, old fonts and similar words."""
