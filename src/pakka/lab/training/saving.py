"""A run's two files: the checkpoint while it lasts, and the weights at its end."""

from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from typing import Any, Final
from zipfile import BadZipFile
from zlib import error as ZlibError

import numpy as np

from pakka.bots.network.numpy_pass import Floats
from pakka.engine.errors import PakkaError
from pakka.engine.record.files import file_error, replace_file
from pakka.lab.training.assessment import Accuracy, accuracy, margin
from pakka.lab.training.optimiser import WEIGHTS
from pakka.lab.training.trainer import STEP_ROUNDS, Run, new_run

# A short run gets a short assessment.
POSITIONS: Final = 250  # of each stage
CURVE_DECKS: Final = 10_000


def save_checkpoint(run: Run, path: Path) -> None:
    snapshots = {f"snapshot_{step}": weights for step, weights in run.snapshots.items()}
    _write(path, plan=_plan(run), done=run.done, policy=run.policy, critic=run.critic, **snapshots)


def resume(run: Run, path: Path) -> None:
    """Bring a new run to where the checkpoint left it. Any other run's checkpoint is refused."""
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file) as saved:
            plan = str(saved["plan"])
            if not _fits(saved, plan.partition(" ")[0]):
                raise PakkaError("bad_checkpoint", path=str(path))
            if plan != _plan(run):
                raise PakkaError("other_run", path=str(path), plan=plan)
            run.policy[:], run.critic[:] = saved["policy"], saved["critic"]
            run.done = int(saved["done"])
            for name in saved:
                if name.startswith("snapshot_"):
                    run.snapshots[int(name.removeprefix("snapshot_"))] = saved[name]
    except PakkaError:
        raise
    except OSError as error:
        raise file_error(error, path) from None
    except (BadZipFile, ZlibError, EOFError, KeyError, ValueError):
        raise PakkaError("bad_checkpoint", path=str(path)) from None


def save_weights(run: Run, path: Path) -> Accuracy:
    """Measure a finished run's weights just as they will be stored, and store them."""
    halved = run.policy[WEIGHTS].astype(np.float16)
    weights = halved.astype(np.float32)
    measured = accuracy(run.game, weights, min(run.steps, POSITIONS), run.seed)
    decks = min(run.steps, CURVE_DECKS)
    curve = [
        (step * STEP_ROUNDS, margin(run.game, earlier, weights, decks, run.seed))
        for step, earlier in sorted(run.snapshots.items())
    ]
    _write(
        path,
        plan=_plan(run),
        weights=halved,
        value_errors=[stage.error for stage in measured],
        value_spreads=[stage.spread for stage in measured],
        curve=[*curve, (run.steps * STEP_ROUNDS, 0.0)],
    )
    return Accuracy(*np.sqrt(np.square(measured).mean(axis=0)).tolist())


def _fits(saved: Mapping[str, Floats], game: str) -> bool:
    """Whether the checkpoint is of today's network for `game`."""
    run = new_run(game, seed=0, rounds=1)
    return (saved["policy"].shape, saved["critic"].shape) == (run.policy.shape, run.critic.shape)


def _plan(run: Run) -> str:
    """The arguments that make this run."""
    return f"{run.game} --rounds {run.steps * STEP_ROUNDS} --seed {run.seed}"


def _write(path: Path, **arrays: Any) -> None:
    content = BytesIO()
    np.savez(content, **arrays)
    try:
        replace_file(path, content.getvalue())
    except OSError as error:
        raise file_error(error, path) from None
