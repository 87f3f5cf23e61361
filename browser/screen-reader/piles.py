"""Plays the first moves of deal 28, without auto-play, through AT-SPI alone."""

import sys
import time
from collections.abc import Callable, Iterator

import pyatspi
from gi.repository import GLib

PATIENCE_SECONDS: float = 30


def descendants(node: pyatspi.Accessible) -> Iterator[pyatspi.Accessible]:
    for child in node:
        if child is not None:
            yield child
            yield from descendants(child)


def game_nodes() -> list[pyatspi.Accessible]:
    for node in descendants(pyatspi.Registry.getDesktop(0)):
        if node.getRole() == pyatspi.ROLE_DOCUMENT_WEB and node.name == "Canfield Solitaire":
            return list(descendants(node))
    return []


def text_of(node: pyatspi.Accessible) -> str:
    return node.queryText().getText(0, -1) if "Text" in node.get_interfaces() else ""


def wait_for(wanted: str, matches: Callable[[pyatspi.Accessible], bool]) -> pyatspi.Accessible:
    deadline = time.monotonic() + PATIENCE_SECONDS
    names: list[str] = []
    while time.monotonic() < deadline:
        try:
            nodes = game_nodes()
            names = [name for node in nodes if (name := node.name or text_of(node))]
            for node in filter(matches, nodes):
                return node
        except GLib.Error:
            pass  # The page changed while it was being read.
        time.sleep(0.1)
    sys.exit(f"error: found no {wanted} among {names}")


def pile(name: str) -> pyatspi.Accessible:
    return wait_for(
        f'button "{name}"',
        lambda node: node.getRole() == pyatspi.ROLE_PUSH_BUTTON
        and node.name == name
        # Firefox learns a page's actions only once it is asked for one, and drops a press until then.
        and node.queryAction().nActions > 0,
    )


def press(name: str) -> None:
    pile(name).queryAction().doAction(0)


def expect_piles(*names: str) -> None:
    for name in names:
        pile(name)


def expect_said(words: str) -> None:
    wait_for(
        f'live region that says "{words}"',
        lambda node: "live:polite" in node.getAttributes() and words in text_of(node),
    )


def main() -> None:
    # This 7 could go up, so a press taken for a tap would play it at once.
    press("Column 3: 7 of diamonds")
    expect_said("7 of diamonds picked up")
    press("Column 2: 8 of clubs")
    expect_piles("Column 2: 8 of clubs, 7 of diamonds", "Column 3: 8 of diamonds")

    press("Column 2: 8 of clubs, 7 of diamonds")
    expect_said("8 of clubs and 1 more picked up")
    press("Foundation of diamonds, empty, starts with the 7")
    expect_piles("Column 2: 8 of clubs", "Foundation of diamonds, 1 card, up to the 7")

    press("Stock 34")
    expect_piles(
        "Stock 31",
        "Waste, 3 cards, Ace of hearts on top of Ace of diamonds, 10 of clubs",
        "Reserve 12, 2 of spades on top",
    )


if __name__ == "__main__":
    main()
