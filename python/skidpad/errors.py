"""What can go wrong with an episode."""


class TrialError(RuntimeError):
    """The trial could not be run or graded, so it has no score."""


class ForkWarning(UserWarning):
    """A fork differs from its original."""
