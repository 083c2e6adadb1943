"""`lekhani download`."""

from tqdm import tqdm

from app.places import model_folder
from app.terminal import CLEAN, say
from engine.context.download import REPOSITORY, SIZE, download, is_ready


def download_model() -> int:
    folder = model_folder()
    if not is_ready(folder):
        say(f"downloading {REPOSITORY} ({SIZE}); Ctrl+C cancels")
        with tqdm(unit="B", unit_scale=True, leave=False, disable=None) as bar:

            def show(done: int, total: int) -> None:
                bar.total = total
                bar.update(done - bar.n)

            download(folder, show)
    say(f"the context model is ready in {folder}")
    return CLEAN
