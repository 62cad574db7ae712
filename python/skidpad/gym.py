"""A scenario as a Gymnasium environment: `gymnasium.make("skidpad.gym:Skidpad-v0", scenario="gbr/gbr")`."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces

from .trial import Trial
from .wire import Observation

TRUNCATIONS = ("time_budget", "step_budget", "cost_budget", "loop")


class Instance(spaces.Space[Any]):
    """Any value of a type. Gymnasium's own spaces cannot hold free text or a DOM."""

    def __init__(self, kind: type) -> None:
        super().__init__()
        self.kind = kind

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        """The empty value: there is no even spread over all texts."""
        return self.kind()

    def contains(self, x: Any) -> bool:
        return isinstance(x, self.kind)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Instance) and other.kind is self.kind

    def __repr__(self) -> str:
        return f"Instance({self.kind.__name__})"


class SkidpadEnv(gymnasium.Env[Observation, str | None]):
    """Each episode is a trial. The reward is 0 until its last step, and then the trial's score, from 0 to 1.

    Further options are those of `skidpad.Trial`.
    """

    def __init__(
        self,
        scenario: str,
        *,
        html: bool = True,
        tree: bool = True,
        screenshot: bool = True,
        viewport: tuple[int, int] = (1280, 720),
        **options: Any,
    ) -> None:
        self._scenario = scenario
        self._options = {"html": html, "tree": tree, "screenshot": screenshot, "viewport": viewport, **options}
        self._trial: Trial | None = None
        self.action_space = Instance(str)
        self.observation_space = _observation_space(html, tree, viewport if screenshot else None)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """`seed` is the trial's own; without one, the next is drawn. `options={"scenario": …}` plays another once."""
        super().reset(seed=seed)
        self.close()
        if seed is None:
            seed = int(self.np_random.integers(2**31))
        scenario = (options or {}).get("scenario", self._scenario)
        self._trial = Trial(scenario, seed, arrays=True, **self._options)
        return self._trial.observation, {"scenario": scenario, "seed": seed}

    def step(self, action: str | None) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._trial is None or self._trial.result is not None:
            raise gymnasium.error.ResetNeeded("Call reset() to start an episode.")
        observation = self._trial.step(action)
        row = self._trial.result
        if row is None:
            return observation, 0.0, False, False, {}
        # A pass has no reason, but a trial that ended without a claim or a None was stopped all the same.
        truncated = row["reason"] in TRUNCATIONS or (row["claim"] is None and action is not None)
        return observation, float(row["score"]), not truncated, truncated, {"result": row}

    def close(self) -> None:
        if self._trial is not None:
            self._trial.close()
            self._trial = None


def _observation_space(html: bool, tree: bool, viewport: tuple[int, int] | None) -> spaces.Dict:
    texts = ["goal", "task_id", "url", "focused_element_bid", "last_action", "last_action_error"]
    keys: dict[str, spaces.Space[Any]] = {key: Instance(str) for key in texts}
    keys |= {key: Instance(list) for key in ("goal_object", "chat_messages", "open_pages_urls", "open_pages_titles")}
    keys["extra_element_properties"] = Instance(dict)
    keys["active_page_index"] = spaces.Box(0, 2**16, (1,), np.int64)
    keys["elapsed_time"] = spaces.Box(0, 2**31, (1,), np.float64)
    if html:
        keys |= {"dom_object": Instance(dict), "pruned_html": Instance(str)}
    if tree:
        keys |= {"axtree_object": Instance(dict), "axtree_txt": Instance(str)}
    if viewport:
        keys["screenshot"] = spaces.Box(0, 255, (viewport[1], viewport[0], 3), np.uint8)
    return spaces.Dict(keys)


# Observations hold the time, so two resets with one seed are not equal to the last digit.
gymnasium.register("Skidpad-v0", entry_point=f"{__name__}:SkidpadEnv", nondeterministic=True)
