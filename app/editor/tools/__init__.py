"""What a writer does besides typing: finding, converting, counting and printing."""
