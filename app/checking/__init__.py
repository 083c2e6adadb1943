"""Keeps the marks of open documents current, without making typing wait."""
