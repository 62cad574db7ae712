"""Writes tables.json from SciPy and statsmodels: pip install scipy statsmodels, then run this file."""

import json
from pathlib import Path

import numpy as np
import scipy
import statsmodels
import statsmodels.api as sm
from scipy import stats
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.proportion import proportion_confint
from statsmodels.stats.weightstats import DescrStatsW

random = np.random.default_rng(1)


def wilson(passes: float, trials: float) -> list[float]:
    """With a quarter of a trial as the continuity correction."""
    low = proportion_confint(passes - 0.25, trials, method="wilson")[0] if passes > 0.25 else 0
    high = proportion_confint(passes + 0.25, trials, method="wilson")[1] if trials - passes > 0.25 else 1
    return [low, high]


def clustered(count: int) -> dict[str, object]:
    trials = random.integers(2, 6, count)
    passes = random.binomial(trials, random.beta(1, 1, count))
    outcomes = np.concatenate([np.arange(n) < k for k, n in zip(passes, trials, strict=True)]).astype(float)
    groups = np.repeat(np.arange(count), trials)
    fit = sm.OLS(outcomes, np.ones(len(outcomes))).fit(cov_type="cluster", cov_kwds={"groups": groups})
    rate = fit.params[0]
    size = np.clip(rate * (1 - rate) / fit.bse[0] ** 2, count, len(outcomes))
    return {"passes": passes.tolist(), "trials": trials.tolist(), "interval": wilson(rate * size, size)}


def single_pairs(both: int, lost: int, gained: int, neither: int) -> dict[str, object]:
    padded = DescrStatsW(np.array([-1, 0, 1]), weights=[lost + 1, both + neither, gained + 1])
    return {
        "counts": [both, lost, gained, neither],
        "pValue": mcnemar([[both, lost], [gained, neither]], exact=True).pvalue,
        "dropPValue": stats.binomtest(gained, lost + gained, alternative="less").pvalue,
        "interval": list(stats.norm.interval(0.95, padded.mean, padded.std / np.sqrt(padded.nobs))),
    }


def repeated_pairs(count: int, keeps: float) -> dict[str, object]:
    pairs, rates = random.integers(2, 6, count), random.beta(2, 1, count)
    a, b = random.binomial(pairs, rates), random.binomial(pairs, rates * keeps)
    p_values = {
        name: stats.permutation_test(
            (b - a,), np.sum, permutation_type="samples", n_resamples=np.inf, alternative=alternative
        ).pvalue
        for name, alternative in [("pValue", "two-sided"), ("dropPValue", "less")]
    }
    return {"a": a.tolist(), "b": b.tolist(), "pairs": pairs.tolist(), **p_values}


def draws(passes: int, trials: int, k: int) -> dict[str, object]:
    drawn = stats.hypergeom(trials, passes, k)
    return {"given": [passes, trials, k], "passAtK": drawn.sf(0), "passHatK": drawn.pmf(k)}


tables = {
    "versions": {"scipy": scipy.__version__, "statsmodels": statsmodels.__version__},
    "rates": [
        {"passes": k, "trials": n, "interval": wilson(k, n)}
        for k, n in [(0, 1), (0, 10), (1, 10), (8, 10), (10, 10), (15, 30), (3, 200), (171, 200)]
    ],
    "clusteredRates": [clustered(count) for count in (10, 16, 25)],
    "singlePairs": [
        single_pairs(*counts)
        for counts in [(5, 5, 0, 0), (10, 2, 9, 9), (20, 6, 6, 8), (90, 31, 14, 65), (900, 620, 540, 900)]
    ],
    "repeatedPairs": [repeated_pairs(*setting) for setting in [(6, 1), (10, 0.5), (12, 1), (14, 0.7), (15, 0.9)]],
    "draws": [draws(*given) for given in [(0, 5, 2), (2, 5, 1), (2, 5, 3), (4, 5, 3), (5, 5, 5), (150, 200, 10)]],
}
Path(__file__).with_name("tables.json").write_text(json.dumps(tables) + "\n", encoding="utf-8")
