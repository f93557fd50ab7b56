"""The puzzles as text: a summary of them all, and one with its answer."""

from gamester.bots.solver import solve
from gamester.puzzles import LEVELS, Puzzle, all_puzzles, all_sets, all_themes
from gamester.scene.solutions import tell_solution
from gamester.terminal.screen import Screen


def print_summary(screen: Screen) -> None:
    words, puzzles = screen.words, all_puzzles()
    for each in all_sets():
        screen.print_line(words.phrase(each.about), "bold")
    screen.show()
    for number, level in enumerate(LEVELS, start=1):
        numbers = [puzzle.number for puzzle in puzzles if puzzle.level == number]
        screen.print_line(f"  {words.phrase(level.title)}: {numbers[0]}–{numbers[-1]}")
    screen.show()
    for name, theme in all_themes().items():
        numbers = [puzzle.number for puzzle in puzzles if name in puzzle.themes]
        counted = words.say("{count}, from number {first}", count=len(numbers), first=numbers[0])
        screen.print_line(f"  {words.phrase(theme.title)}: {counted}")
    screen.show()
    screen.print_line(words.say("To see one: gamester puzzles NUMBER"))


def print_puzzle(screen: Screen, puzzle: Puzzle, *, with_answer: bool) -> None:
    words = screen.words
    match = puzzle.start(words)
    title = words.say("Puzzle {number}", number=puzzle.number)
    screen.print_line(f"{title} · {words.phrase(LEVELS[puzzle.level - 1].title)}", "bold")
    for name, hand in zip(match.players, match.open_view().hands, strict=True):
        screen.print_line(f"  {name}: {words.cards(hand)}")
    screen.print_line(puzzle.source.introduction(match, words))
    if not with_answer:
        screen.print_line(
            words.say("For the answer: gamester puzzles {number} --answer", number=puzzle.number)
        )
        return
    solution = solve(match)
    screen.show()
    screen.print_line(puzzle.source.explain_win(match, solution.line, words).replace("*", ""))
    told = tell_solution(match, solution, words)
    screen.print_line(told.heading)
    for number, run in enumerate(told.runs, start=1):
        screen.print_line(f"{number:>3}. {run}")
    for name in puzzle.themes:
        screen.print_line(". ".join(map(words.phrase, all_themes()[name])))
