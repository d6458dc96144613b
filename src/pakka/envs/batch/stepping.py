"""One step of a batch, compiled. The rules are the training kernel's.

What it works on is kept in NumPy records, for the reason that `lab/training/memory.py` gives.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pakka.bots.network.encoding import ACTIONS, OVER, TURN, Counts, FlatRound, count
from pakka.bots.network.inputs import Inputs
from pakka.bots.network.numpy_pass import Floats
from pakka.engine.registry import find_game
from pakka.envs.batch.observation import OBSERVATION_PART, Writer
from pakka.envs.batch.setting import CALLER, NETWORK, Setting
from pakka.lab.training.compiling import compiled, inline_all, inlined
from pakka.lab.training.interface import Kernel, training_of
from pakka.lab.training.layers import BUFFERS, Buffers
from pakka.lab.training.memory import aligned, layout
from pakka.lab.training.openings import Openings, deal, openings
from pakka.lab.training.policy import Player, choose, shipped_weights
from pakka.lab.training.rng import Rng, below, pick
from pakka.lab.training.sampling import Integers

Records: TypeAlias = NDArray[Any]


class Step(NamedTuple):
    """A line for each table. Seats count clockwise from the dealer's left."""

    observations: Floats  # of the seat to move
    masks: NDArray[np.bool_]  # its legal actions
    seats: Integers  # which seat that is
    rewards: Floats  # by seat, for a round that has just ended
    done: NDArray[np.bool_]  # whether one has; the first three are then of the next round


class Table(Protocol):
    state: Integers
    seats: int  # how many
    agent: int  # its seat
    legal: Counts


class Scratch(Protocol):
    rng: Rng
    spare: Integers  # a state in which to shuffle
    net: Buffers


class Batch(NamedTuple):
    """All that is kept between steps."""

    openings: Openings
    opening_seats: Integers  # how many seats each opening has
    players: Integers  # who moves for each seat, clockwise from the agent
    weights: Floats
    tables: Records  # each a `Table`
    scratch: Records  # one `Scratch`


def new_batch(setting: Setting, tables: int) -> Batch:
    """Nothing is dealt or seeded yet."""
    game = find_game(setting.game)
    dealt = openings(game.name, [(rules, game.first_state(rules)) for rules in setting.rules])
    state = np.int64, dealt.states.shape[1]
    numbers = [(name, np.int64) for name in ("seats", "agent", "legal")]
    return Batch(
        openings=dealt,
        opening_seats=np.array([game.seats(rules) for rules in setting.rules], np.int64),
        players=np.array(setting.players, np.int64),
        weights=shipped_weights(game.name),
        tables=np.zeros(tables, [*numbers, ("state", state)]),
        scratch=aligned(layout(rng=(np.uint64, (1,)), spare=state, net=BUFFERS), 1),
    )


def advance(setting: Setting, batch: Batch, actions: Integers) -> Step:
    """Play each table's action, or deal if there are no actions. Stop at the caller's next turn."""
    tables, size = len(batch.tables), OBSERVATION_PART.of(find_game(setting.game)).size
    step = Step(
        observations=np.empty((tables, size), np.float32),
        masks=np.empty((tables, ACTIONS), np.bool_),
        seats=np.empty(tables, np.int64),
        rewards=np.zeros((tables, len(setting.players)), np.float32),
        done=np.zeros(tables, np.bool_),
    )
    stepper = _stepper(setting.game, NETWORK in setting.players)
    stepper(batch, actions, step, np.frombuffer(step.observations, _line_type(size)))
    return step


@cache
def _line_type(size: int) -> np.dtype[np.void]:
    """One table's observation as a record."""
    return np.dtype([("cells", np.float32, size)])


@cache
def _stepper(game_name: str, with_network: bool) -> Callable[..., None]:
    """It has the game's functions built in, as Numba is slow to take them from Python."""
    training, observation = training_of(game_name), OBSERVATION_PART.of(find_game(game_name))
    inline_all(import_module(observation.write.__module__))
    kernel, write = training.kernel, compiled(observation.write)
    inputs = training.inputs if with_network else None  # which spares seconds of compiling

    @compiled
    def stepper(batch: Batch, actions: Integers, step: Step, lines: Records) -> None:
        _step(kernel, inputs, write, batch, actions, step, lines)

    return stepper


@inlined
def _step(
    kernel: Kernel,
    inputs: Inputs | None,
    write: Writer,
    batch: Batch,
    actions: Integers,
    step: Step,
    lines: Records,
) -> None:
    rng, net, network = batch.scratch[0].rng, batch.scratch[0].net, Player(batch.weights, 0.0)
    for number in range(len(batch.tables)):
        table: Table = batch.tables[number]
        state = table.state
        if len(actions):
            kernel.play(state, actions[number])
        else:
            _deal(batch, table)
        while True:
            if state[TURN] == OVER:
                step.done[number] = True
                for seat in range(table.seats):
                    step.rewards[number, seat] = kernel.margin(state, seat)
                _deal(batch, table)
            places = state[TURN] - table.agent
            player = batch.players[places if places >= 0 else places + table.seats]
            if player == CALLER:
                break
            if inputs is not None and player == NETWORK:
                kernel.play(state, choose(kernel, inputs, network, state, rng, net))
            else:
                kernel.play(state, pick(rng, kernel.legal(state)))
        _observe(write, state, lines[number].cells)
        table.legal = legal = kernel.legal(state)
        step.seats[number] = state[TURN]
        for action in range(ACTIONS):
            step.masks[number, action] = count(legal, action) > 0


@inlined
def _observe(write: Writer, state: FlatRound, cells: Floats) -> None:
    for cell in range(len(cells)):
        cells[cell] = 0
    write(state, cells)


@compiled
def _deal(batch: Batch, table: Table) -> None:
    scratch: Scratch = batch.scratch[0]
    table.seats = batch.opening_seats[deal(batch.openings, scratch.rng, table.state, scratch.spare)]
    table.agent = below(scratch.rng, table.seats)


@compiled
def first_illegal(tables: Records, actions: Integers) -> int:
    """The first table whose action is not legal, or -1."""
    for number, action in enumerate(actions):
        if not (0 <= action < ACTIONS and count(tables[number].legal, action)):
            return number
    return -1
