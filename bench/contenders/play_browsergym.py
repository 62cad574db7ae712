"""Plays a script in BrowserGym, and prints the milliseconds of its reset and of each step."""

import json
import sys
import time
from functools import partial
from typing import Any

from browsergym.core import _get_global_playwright
from browsergym.core.env import BrowserEnv
from browsergym.core.task import OpenEndedTask


def action_of(move: dict[str, Any], bid: str) -> str:
    action, args = move["action"], move["args"]
    if action in ("fill", "type"):
        return f"fill({bid!r}, {args['text']!r}, {action == 'type'})"
    if action == "select":
        return f"select_option({bid!r}, {args['option']!r})"
    return f"press({bid!r}, {args['key']!r})" if action == "press" else f"click({bid!r})"


def play(order: dict[str, Any]) -> list[float]:
    # Its chat window starts a second browser, which no option points at an executable.
    chromium = _get_global_playwright().chromium
    chromium.launch = partial(chromium.launch, executable_path=order["browser"])
    env = BrowserEnv(OpenEndedTask, {"start_url": order["url"], "goal": order["goal"]}, **order["options"])

    started_at = time.perf_counter()
    env.reset()
    seconds = [time.perf_counter() - started_at]
    for move in order["moves"]:
        target = env.page.locator(move["xpath"])
        target.wait_for(state="attached")
        # An element that came after the last observation has no bid yet.
        if target.get_attribute("bid") is None:
            env.step("noop(0)")
        action = action_of(move, target.get_attribute("bid"))
        started_at = time.perf_counter()
        observation, *_ = env.step(action)
        seconds.append(time.perf_counter() - started_at)
        if observation["last_action_error"]:
            sys.exit(f"{action}: {observation['last_action_error']}")
    env.close()
    return [one * 1000 for one in seconds]


print(json.dumps(play(json.loads(sys.argv[1]))))
