"""Times the window and the command line beside Hunspell and JamSpell. See docs/speed.md."""
