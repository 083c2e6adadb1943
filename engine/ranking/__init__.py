"""From evidence to calibrated probabilities, and from those to a mark or a correction."""
