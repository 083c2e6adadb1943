"""What a language pack knows about words: counts, shapes, neighbours and slips."""
