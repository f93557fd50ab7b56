"""What does a best reply gain against the expert, at two-handed Hannikin and One-and-Thirty?

    python benchmarks/best_reply.py [GAME ...]

The figures are exact. Exits with 1 if the mean of the two seats is over 0.02 chips a deal.
"""

import sys

from two_handed import GAMES, TwoHanded

from gamester.families.counting.equilibrium import chance_of_drawing
from gamester.families.counting.expert import estimated_values

MARK = 0.02


def draws_by_estimate(view):
    draw, stick = estimated_values(view)
    return draw.value >= stick.value


def main() -> int:
    if unknown := set(sys.argv[1:]) - set(GAMES):
        sys.exit(f"No such game: {', '.join(sorted(unknown))}")
    print("| game | against | as eldest | as dealer | mean |\n|---|---|---|---|---|")
    passed = True
    for name in sys.argv[1:] or GAMES:
        game = TwoHanded(name)
        for against, draws in ("its estimates", draws_by_estimate), ("expert", chance_of_drawing):
            eldest, dealer = game.best_replies(*game.policy(draws))
            mean = (eldest + dealer) / 2
            print(f"| {name} | {against} | {eldest:+.4f} | {dealer:+.4f} | {mean:+.4f} |")
        passed &= mean <= MARK
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
