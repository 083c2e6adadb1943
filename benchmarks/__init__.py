"""Measurements of speed and accuracy. docs/ has their figures."""
