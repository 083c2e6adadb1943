"""`lekhani train`."""

from argparse import Namespace
from pathlib import Path

from app.places import model_folder
from app.terminal import CLEAN, say
from engine.errors import LekhaniError
from engine.languages import LANGUAGES


def train(options: Namespace) -> int:
    try:
        from engine.training.build import Plan, build_pack
        from engine.training.sources import Sources
    except ModuleNotFoundError as error:
        raise LekhaniError(f'training needs {error.name}: pip install ".[train]"') from error
    sources = Sources.read(LANGUAGES[options.lang], options.data, options.dictionary)
    work = options.work or Path("training-work", options.lang)
    build_pack(sources, Plan(work, options.output, model_folder(), options.steps), say)
    return CLEAN
