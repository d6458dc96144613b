"""`pakka play`."""

from pathlib import Path
from typing import Annotated

import typer

from pakka.cli.language import LangFlag
from pakka.cli.rule_flags import GAME_NAMES, PresetFlag, RuleFlags, chosen_game
from pakka.engine.errors import PakkaError, unknown
from pakka.engine.record import Record
from pakka.engine.record.files import read_file
from pakka.service.pace import DEFAULT_PACE, PACE_FACTORS


def play(
    game: Annotated[
        str | None,
        typer.Argument(metavar="GAME"),
    ] = None,
    preset: PresetFlag = "standard",
    rule: RuleFlags = None,
    bots: Annotated[
        str | None,
        typer.Option(metavar="BOT"),
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N")] = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE"),
    ] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    pace: Annotated[str, typer.Option(metavar="|".join(PACE_FACTORS))] = DEFAULT_PACE,
    lang: LangFlag = "",
) -> None:
    from pakka.cli.terminal.match_loop import run_match
    from pakka.cli.terminal.savefile import SaveFile
    from pakka.cli.terminal.session import Session, new_record
    from pakka.engine.shuffle import seed_or_secret

    if pace not in PACE_FACTORS:
        raise unknown("speed", pace, PACE_FACTORS)
    secret = seed_or_secret(seed)
    if resume is not None:
        record = read_file(resume)
        _check_agreement(record, game, preset, rule)
    elif game is not None:
        record = new_record(*chosen_game(game, preset, rule), secret)
    else:
        raise PakkaError("game_needed", choices=GAME_NAMES)
    session = Session(record, secret, bots, SaveFile(save, resume))
    raise typer.Exit(run_match(session, lang, PACE_FACTORS[pace], seed))


def _check_agreement(record: Record, game: str | None, preset: str, rule: list[str] | None) -> None:
    """The command that began a match may be repeated with `--resume`, but not contradicted."""
    game = game or record.game
    if chosen_game(game)[0] != record.game:
        raise PakkaError("resume_other_game", game=game, saved=record.game)
    names_rules = preset != "standard" or rule or chosen_game(game) != chosen_game(record.game)
    if names_rules and chosen_game(game, preset, rule)[1] != record.rules:
        raise PakkaError("resume_other_rules")
