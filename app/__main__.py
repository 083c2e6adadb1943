"""`python -m app`, which is how the installers' launchers start Lekhani."""

import sys

from app.cli import main

sys.exit(main())
