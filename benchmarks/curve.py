"""Draw the training curves that are stored with the shipped weights.

Run from the checkout: python -m benchmarks.curve > docs/images/training-curve.svg
"""

from math import ceil, log10

import numpy as np

from pakka.bots.network.model import shipped_model
from pakka.engine.registry import GAMES

PANEL, HEIGHT = 360, 230  # px, as are the plot's edges within a panel
LEFT, RIGHT, TOP, BOTTOM = 50, 340, 40, 185
ROUNDS = {10**4: "10,000", 10**5: "100,000", 10**6: "1 million"}
STYLE = (
    "text{font:12px sans-serif;fill:#333}line{stroke:#ddd}circle{fill:#1d6b4f}"
    "polyline{fill:none;stroke:#1d6b4f;stroke-width:2}"
)


def text(x: float, y: float, words: str, anchor: str = "middle") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{words}</text>'


def line(x1: float, y1: float, x2: float, y2: float) -> str:
    return f'<line x1="{x1:.0f}" y1="{y1:.0f}" x2="{x2:.0f}" y2="{y2:.0f}"/>'


def panel(game: str) -> list[str]:
    with np.load(shipped_model(game).network.weights_file) as saved:
        curve = saved["curve"].tolist()
    first, last = log10(curve[0][0]), log10(curve[-1][0])
    worst = -min(margin for _, margin in curve)
    step = next(step for step in (0.05, 0.1, 0.2, 0.5, 1, 2, 5) if worst <= 5 * step)
    steps = ceil(worst / step)

    def x(rounds: float) -> float:
        return LEFT + (RIGHT - LEFT) * (log10(rounds) - first) / (last - first)

    def y(margin: float) -> float:
        return TOP - (BOTTOM - TOP) * margin / (steps * step)

    parts = [
        text(PANEL / 2, 20, f"{game.capitalize()}: margin a round against the final network"),
        text(PANEL / 2, HEIGHT - 8, "rounds of self-play"),
    ]
    for margin in (-number * step for number in range(steps + 1)):
        parts.append(line(LEFT, y(margin), RIGHT, y(margin)))
        parts.append(text(LEFT - 8, y(margin) + 4, f"{margin + 0:g}".replace("-", "−"), "end"))
    for rounds, words in ROUNDS.items():
        parts += [line(x(rounds), TOP, x(rounds), BOTTOM), text(x(rounds), BOTTOM + 16, words)]
    points = [(round(x(rounds)), round(y(margin))) for rounds, margin in curve]
    parts.append('<polyline points="{}"/>'.format(" ".join(f"{x},{y}" for x, y in points)))
    return parts + [f'<circle cx="{x}" cy="{y}" r="3"/>' for x, y in points]


def main() -> None:
    size = f'width="{PANEL * len(GAMES)}" height="{HEIGHT}"'
    print(f'<svg xmlns="http://www.w3.org/2000/svg" {size}><style>{STYLE}</style>')
    print(f'<rect {size} fill="#fff"/>')
    for number, game in enumerate(GAMES):
        print(f'<g transform="translate({number * PANEL})">', *panel(game), "</g>", sep="\n")
    print("</svg>")


if __name__ == "__main__":
    main()
