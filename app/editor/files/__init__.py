"""Documents on disk: saving, recovering and restoring them."""
