"""Stage 1, reading: words, their sentences, and what is not prose."""
