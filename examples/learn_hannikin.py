"""Learns two-handed Hannikin by playing `casual`: python learn_hannikin.py [DEALS]

Needs `pip install ".[pettingzoo]"`. The method is Monte Carlo control with a table of values.
"""

import random
import statistics
import sys
from collections import Counter, defaultdict

import gamester
import gamester.pettingzoo

env = gamester.pettingzoo.env("hannikin", players=2, skip_forced=True)
rng = random.Random(1)
values, visits = defaultdict(float), Counter()


def play(number, exploring):
    """One deal, in which the learner is eldest or dealer by turns. Returns its chips."""
    env.reset(seed=number)
    learner, casual = env.possible_agents[number % 2], gamester.bot("casual", seed=number)
    choices = []
    for agent in env.agent_iter():
        observation, reward, terminated, _, _ = env.last()
        if terminated:
            gain, action = reward if agent == learner else -reward, None
        elif agent == learner:
            # The cards themselves matter little, so leave them out and keep totals and answers.
            state = agent, observation["observation"][4 + 2 * 52 :].tobytes()
            action = max((0, 1), key=lambda each: values[state, each])
            if rng.random() < exploring:
                action = rng.randrange(2)
            choices.append((state, action))
        else:
            action = env.moves.index(casual.choose(env.view(agent)))
        env.step(action)
    for choice in choices if exploring else ():
        visits[choice] += 1
        values[choice] += (gain - values[choice]) / visits[choice]
    return gain


if __name__ == "__main__":
    deals = int(sys.argv[1]) if len(sys.argv) > 1 else 20_000
    for number in range(deals):
        play(number, exploring=0.5 * (1 - number / deals))
    gains = [play(number, exploring=0) for number in range(deals, 2 * deals)]
    margin = 1.96 * statistics.stdev(gains) / deals**0.5
    print(f"Against casual: {statistics.fmean(gains):+.3f} ± {margin:.3f} chips a deal")
