# SPDX-License-Identifier: GPL-3.0-or-later

"""The mazes as docs/maze-generators.md describes them, written for clarity and not for speed."""

from itertools import permutations
from math import isqrt

SIDES = range(4)


def draw(seed, k):
    z = (seed + (k + 1) * 0x9E3779B97F4A7C15) % 2**64
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
    return ((z ^ z >> 31) >> 11) / 2**53


class Dice:
    def __init__(self, seed):
        self.seed, self.k = seed, 0

    def roll(self, n):
        self.k += 1
        return int(draw(self.seed, self.k - 1) * n)

    def pick(self, items):
        return items[self.roll(len(items))]


class Draft:
    def __init__(self, cols, rows, dice):
        self.cols, self.rows, self.n, self.dice = cols, rows, cols * rows, dice
        self.open = [set() for _ in range(self.n)]
        self.gems = []

    def inner(self, cell):
        row, col = divmod(cell, self.cols)
        return [side for side in SIDES
                if (row > 0, col < self.cols - 1, row < self.rows - 1, col > 0)[side]]

    def beyond(self, cell, side):
        return cell + (-self.cols, 1, self.cols, -1)[side]

    def toggle(self, cell, side):
        self.open[cell] ^= {side}
        self.open[self.beyond(cell, side)] ^= {(side + 2) % 4}

    def distances(self, origin, move=None):
        found, queue = {origin: 0}, [origin]
        for cell in queue:
            for side in sorted(self.open[cell]):
                if (end := (move or self.beyond)(cell, side)) not in found:
                    found[end] = found[cell] + 1
                    queue.append(end)
        return found

    def grow_tree(self):
        growing = [self.dice.roll(self.n)]
        reached = set(growing)
        while len(reached) < self.n:
            cell = self.dice.pick(growing) if self.dice.roll(5) == 0 else growing[-1]
            if sides := [s for s in self.inner(cell) if self.beyond(cell, s) not in reached]:
                self.toggle(cell, side := self.dice.pick(sides))
                growing.append(self.beyond(cell, side))
                reached.add(growing[-1])
            else:
                growing.remove(cell)

    def branching(self):
        self.grow_tree()
        self.start = max(range(self.n), key=self.distances(0).get)
        there = self.distances(self.start)
        self.goal = max(range(self.n), key=there.get)
        back = self.distances(self.goal)
        self.shortest = there[self.goal]
        depths = {cell: (there[cell] + back[cell] - self.shortest) // 2 for cell in there}
        return len({there[cell] - depth for cell, depth in depths.items()
                    if 2 * depth >= min(self.cols, self.rows)})

    def slide(self, cell, side):
        """The cells that it enters."""
        while side in self.open[cell]:
            yield (cell := self.beyond(cell, side))

    def stops(self, origin):
        return self.distances(origin, lambda cell, side: list(self.slide(cell, side))[-1])

    def ice(self):
        self.open = [set(self.inner(cell)) for cell in range(self.n)]
        for _ in range(self.n // 3):
            sides = self.inner(cell := self.dice.roll(self.n))
            if self.dice.roll(3) != 0:
                sides = [self.dice.pick(sides)]
            touched = [cell, *(self.beyond(cell, side) for side in sides)]
            if all(self.open[c] == set(self.inner(c)) for c in touched):
                for side in sides:
                    self.toggle(cell, side)

        while not self.open[start := self.dice.roll(self.n)]:
            pass
        while True:
            stops = self.stops(start)
            trap = next((stop for stop in reversed(stops) if start not in self.stops(stop)), None)
            if trap is None:
                break
            start = trap

        entered = {start: 0}
        for stop, slides in stops.items():
            for side in SIDES:
                for cell in self.slide(stop, side):
                    entered.setdefault(cell, slides + 1)
        self.start = start
        self.goal, self.shortest = entered.popitem()
        return self.shortest

    def cut_loops(self):
        is_first = True
        for cell in range(self.n):
            if len(self.open[cell]) == 1 and (is_first or self.dice.roll(2) == 0):
                self.toggle(cell, self.dice.pick(sorted(set(self.inner(cell)) - self.open[cell])))
                is_first = False

    def place_gems(self):
        self.grow_tree()
        self.cut_loops()
        self.start = self.dice.roll(self.n)
        far = {self.start: self.distances(self.start)}

        def room(cell):
            return min(steps[cell] for steps in far.values())

        for _ in range(1 + min(isqrt(self.n) // 2 + 1, 8)):
            cells = [self.dice.roll(self.n) for _ in range(3)]
            while max(map(room, cells)) == 0:
                cells.append(self.dice.roll(self.n))
            cell = max(cells, key=room)
            far[cell] = self.distances(cell)
        _, self.goal, *self.gems = far

        def length(order):
            return sum(far[a][b] for a, b in zip((self.start, *order), (*order, self.goal)))

        def is_greedy(order):
            return all(far[cell][order[i]] == min(map(far[cell].get, order[i:]))
                       for i, cell in enumerate((self.start, *order[:-1])))

        orders = list(permutations(self.gems))
        self.shortest = min(map(length, orders))
        return min(map(length, filter(is_greedy, orders))) - self.shortest


def generate(cols, rows, style, seed):
    side = min(cols, rows)
    make, budget, most, wanted = {
        "branching": (Draft.branching, 16000, 32, min(2 * side // 5, 8)),
        "ice": (Draft.ice, 24000, 48, min(side, 12)),
        "gems": (Draft.place_gems, 6000, 12, 1),
    }[style]
    usual = min(max(budget // (cols * rows), 1), most)
    dice, drafts, merits = Dice(seed), [], []
    while len(drafts) < usual or (max(merits) < wanted and len(drafts) < 1000):
        drafts.append(Draft(cols, rows, dice))
        merits.append(make(drafts[-1]))
    return drafts[merits.index(max(merits))]
