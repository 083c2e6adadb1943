"""Language packs and icons, as a package so that they are installed with the code."""
