"""Where Lekhani keeps things."""

import os
from pathlib import Path

import platformdirs

import resources

RESOURCES = Path(resources.__file__).parent
PACKS = RESOURCES / "packs"


def user_folder() -> Path:
    """Holds the settings and the personal dictionary."""
    default = platformdirs.user_data_path("lekhani", appauthor=False)
    return Path(os.environ.get("LEKHANI_USER_DIR") or default)


def model_folder() -> Path:
    default = platformdirs.user_cache_path("lekhani", appauthor=False) / "xlm-roberta-base"
    return Path(os.environ.get("LEKHANI_MODEL_DIR") or default)
