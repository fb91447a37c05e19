"""scikit-learn's forest and MLP: fit on the labelled rows of a float32 file of 75 columns, and predict the rest."""

import warnings

import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from threadpoolctl import ThreadpoolController

warnings.simplefilter("ignore", ConvergenceWarning)


def prepare(job, path, labels, epochs=None, threads=None):
    known, unknown = np.split(np.fromfile(path, np.float32).reshape(-1, 75), [len(labels)])
    classes, codes = np.unique(labels, return_inverse=True)
    pools = ThreadpoolController()
    if job == "forest":
        model = RandomForestClassifier(100, n_jobs=-1, random_state=0)
    else:
        mlp = MLPClassifier((256,), max_iter=epochs, n_iter_no_change=epochs, random_state=0)
        model = make_pipeline(StandardScaler(), mlp)

    def run():
        with pools.limit(limits=threads):
            return classes[model.fit(known, codes).predict(unknown)]

    return run
