"""Stands in for a screen reader: prints the game's AT-SPI tree as JSON, or presses the control with the given name."""

import json
import sys

import pyatspi


def nodes_under(parent):
    for child in filter(None, parent):
        yield child
        yield from nodes_under(child)


def describe(node):
    states = node.getState()
    return {
        "role": node.getRoleName(),
        "name": node.name,
        "hasFocus": states.contains(pyatspi.STATE_FOCUSED),
        "text": node.queryText().getText(0, -1) if "Text" in pyatspi.listInterfaces(node) else None,
    }


nodes = list(nodes_under(pyatspi.Registry.getDesktop(0)))
if len(sys.argv) > 1:
    [control] = [node for node in nodes if node.name == sys.argv[1] and "Action" in pyatspi.listInterfaces(node)]
    control.queryAction().doAction(0)
else:
    print(json.dumps([describe(node) for node in nodes]))
