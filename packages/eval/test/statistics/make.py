"""Writes answers.json: SciPy's answers for made-up samples, with and without ties. Run it from this folder."""

import json

import numpy as np
from scipy import stats

random = np.random.default_rng(1)
cases = []
for n in (3, 4, 5, 6, 8, 9, 11, 12, 13, 14, 50, 51, 120):
    for decimals in (0, 5):
        a, b, c = (np.round(random.gamma(3, 1, n) + shift, decimals) for shift in (0, 0.8, 3))
        longer = np.r_[b, c]
        results = {
            "shapiroWilk": stats.shapiro(a),
            "friedman": stats.friedmanchisquare(a, b, c),
            "kruskalWallis": stats.kruskal(a, b, c[1:]),
            "mannWhitney": stats.mannwhitneyu(a, longer),
            "wilcoxon": stats.wilcoxon(a, b),
            "pairedT": stats.ttest_rel(a, b),
            "welchT": stats.ttest_ind(a, longer, equal_var=False),
        }
        answers = {name: [result.statistic, result.pvalue] for name, result in results.items()}
        cases.append({"samples": [s.tolist() for s in (a, b, c)], "answers": answers})
p = np.round(random.random(12) ** 3, 3)
with open("answers.json", "w") as file:
    json.dump({"cases": cases, "p": p.tolist(), "bh": stats.false_discovery_control(p).tolist()}, file)
