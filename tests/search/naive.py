"""A solver too plain to be wrong, which shares nothing with the package."""

BOXES = {16: (2, 2), 36: (2, 3), 81: (3, 3)}


def naive_solutions(grid):
    """Every solution, in rising order."""
    tall, wide = BOXES[len(grid)]
    size = tall * wide
    used = set()

    def claims(cell, mark):
        row, column = divmod(cell, size)
        return {("row", row, mark), ("column", column, mark), (row // tall, column // wide, mark)}

    def fill(done):
        cell = len(done)
        if cell == len(grid):
            yield done
        elif grid[cell] != ".":
            yield from fill(done + grid[cell])
        else:
            for mark in "123456789"[:size]:
                if used.isdisjoint(ours := claims(cell, mark)):
                    used.update(ours)
                    yield from fill(done + mark)
                    used.difference_update(ours)

    for cell, mark in enumerate(grid):
        if mark != ".":
            if not used.isdisjoint(claims(cell, mark)):
                return []
            used.update(claims(cell, mark))
    return list(fill(""))


def solves(solution, grid):
    """Whether a full grid keeps the rules and the givens."""
    kept = all(given in (".", mark) for given, mark in zip(grid, solution, strict=True))
    return kept and naive_solutions(solution) == [solution]
