"""Skidpad's Python side. The Gymnasium environment is in `skidpad.gym`, so that this much needs no package."""

from .errors import ForkWarning, TrialError
from .server import Server
from .trial import Trial
from .wire import Observation

__all__ = ["ForkWarning", "Observation", "Server", "Trial", "TrialError"]
