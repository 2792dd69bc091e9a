"""Plays the desktop game over AT-SPI, with the library that the Orca screen reader uses.

It needs a display and a session bus of its own. `.ci/atspi` gives it both.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from typing import TypeVar

import pyatspi
from gi.repository import GLib
from pyatspi import (
    ROLE_DIALOG,
    ROLE_ENTRY,
    ROLE_PANEL,
    ROLE_PUSH_BUTTON,
    ROLE_TABLE,
    ROLE_TOGGLE_BUTTON,
)

PATIENCE_SECONDS = 120
T = TypeVar("T")

heard: list[str] = []


def until(what: str, find: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := find():
                return found
        except GLib.Error:
            pass  # The node went while it was being read.
        time.sleep(0.05)
    sys.exit(f"gave up waiting for {what}; heard {heard}")


def within(node: pyatspi.Accessible) -> Iterator[pyatspi.Accessible]:
    """Everything in the node, without the cells of its boards."""
    for child in filter(None, node):
        yield child
        if child.getRole() != ROLE_TABLE:
            yield from within(child)


def the(role: int, name: str, parent: pyatspi.Accessible = None) -> pyatspi.Accessible:
    def find() -> list[pyatspi.Accessible]:
        nodes = within(pyatspi.Registry.getDesktop(0) if parent is None else parent)
        return [node for node in nodes if node.getRole() == role and node.name.startswith(name)]

    return until(f"the {pyatspi.ROLE_NAMES[role]} {name}", find)[0]


def press(node: pyatspi.Accessible) -> None:
    assert node.queryAction().doAction(0), node.name


def hears(part: str) -> str:
    return until(part, lambda: next((remark for remark in heard if part in remark), None))


def cells(board: str) -> list[pyatspi.Accessible]:
    return [cell for row in the(ROLE_TABLE, board) for cell in row]


def type_into(box: str, text: str) -> None:
    field = the(ROLE_ENTRY, box)
    until("the focus", lambda: field.getState().contains(pyatspi.STATE_FOCUSED))
    subprocess.run(["xdotool", "type", text], check=True)
    until("the text", lambda: field.queryText().getText(0, -1) == text)


def check_a_switch() -> None:
    press(the(ROLE_PUSH_BUTTON, "Settings"))
    switch = the(ROLE_TOGGLE_BUTTON, "Reduce motion", the(ROLE_DIALOG, "Settings"))
    assert not switch.getState().contains(pyatspi.STATE_PRESSED)
    press(switch)
    until("the switch", lambda: switch.getState().contains(pyatspi.STATE_PRESSED))
    press(the(ROLE_PUSH_BUTTON, "Close"))


def play() -> None:
    """Sinks the one ship of a board of four points, which seed 1 hides on the y axis."""
    type_into("Your name", "Ada")
    press(the(ROLE_PUSH_BUTTON, "OK"))
    check_a_switch()
    press(the(ROLE_PUSH_BUTTON, "Where are the ships?", the(ROLE_PANEL, "Your fleet")))
    hears("Your fleet. The Destroyer lies from")
    press(the(ROLE_PUSH_BUTTON, "Start"))

    names = ["1 up", "1 right, 1 up", "the origin", "1 right"]
    assert [cell.name for cell in cells("Enemy fleet")] == names
    for steps, point in [("1 up", "0,1"), ("the origin", "0,0")]:
        press(cells("Enemy fleet")[names.index(steps)])
        hears(f"The mark is here: {steps}.")
        type_into("Your shot", point)
        press(the(ROLE_PUSH_BUTTON, "Fire"))
        # Orca would drop the second of two announcements that come together.
        assert "Right!" in hears(f"You fired at ({point})"), heard
        hears("Uniform fired at")
    hears("You win")
    assert sum("You fired at (0,1)" in remark for remark in heard) == 1, heard
    press(the(ROLE_PUSH_BUTTON, "Hand in"))
    hears("Your code is")


def main() -> None:
    subprocess.run(
        ["dbus-send", "--session", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus"]
        + ["org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status"]
        + ["string:ScreenReaderEnabled", "variant:boolean:true"],
        check=True,
        stdout=subprocess.DEVNULL,
    )
    pyatspi.Registry.registerEventListener(
        lambda event: heard.append(str(event.any_data)), "object:announcement"
    )
    link = "x=0..1&y=0..1&fleet=2&opponent=uniform&seed=1&name-it=1&lang=en"
    with tempfile.TemporaryDirectory() as data:
        game = subprocess.Popen(
            [sys.argv[1], "open", link], env=os.environ | {"BATTLESHIP_DATA": data}
        )
        try:
            # With no window manager, nothing else gives it the keys.
            window = ["search", "--sync", "--onlyvisible", "--name", "^Battleship$"]
            subprocess.run(["xdotool", *window, "windowfocus", "--sync"], check=True, timeout=120)
            play()
        finally:
            game.kill()
    print("\n".join(heard))


if __name__ == "__main__":
    main()
