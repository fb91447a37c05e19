"""Writes answers.json. Needs scikit-learn, hmmlearn, python-crfsuite and pytorch-cpu (conda-forge), and Weka (Debian)."""

import json
import re
import subprocess
import tempfile
from pathlib import Path

import numpy as np
import pycrfsuite
import torch
from hmmlearn.hmm import GaussianHMM
from scipy.optimize import brentq
from scipy.stats import mannwhitneyu
from sklearn import ensemble, linear_model, metrics, naive_bayes, neighbors, neural_network, svm
from sklearn.feature_selection import SelectFromModel
from sklearn.preprocessing import PowerTransformer, StandardScaler

here = Path(__file__).parent
problems = json.loads(subprocess.check_output(["node", "--conditions=dismouse-source", here / "problems.ts"]))
train, test, guesses = problems["train"], problems["test"], problems["guesses"]


def array(part):
    return np.reshape(part["x"]["values"], (part["x"]["rows"], -1))


scaler = StandardScaler().fit(array(train))
x, x_test = scaler.transform(array(train)), scaler.transform(array(test))
boosting = dict(max_depth=5, max_leaf_nodes=None, early_stopping=False)
classifiers = {
    "logistic": linear_model.LogisticRegression(),
    "svm": svm.SVC(break_ties=True),
    "linearSvm": svm.SVC(kernel="linear", break_ties=True),
    "neighbours": neighbors.KNeighborsClassifier(),
    "bayes": naive_bayes.GaussianNB(),
    "forest": ensemble.RandomForestClassifier(random_state=0),
    "boosting": ensemble.HistGradientBoostingClassifier(**boosting),
    "mlp": neural_network.MLPClassifier((256,), random_state=0),
}
regressors = {
    "ridge": linear_model.Ridge(),
    "forest": ensemble.RandomForestRegressor(max_features=1 / 3, random_state=0),
    "boosting": ensemble.HistGradientBoostingRegressor(**boosting),
    "mlp": neural_network.MLPRegressor(hidden_layer_sizes=(256,), random_state=0),
}
answers = {
    target: {name: model.fit(x, train[target]).score(x_test, test[target]) for name, model in classifiers.items()}
    for target in ("labels", "pairs")
}
centre, spread = np.mean(train["numbers"]), np.std(train["numbers"])
y, y_test = ((np.array(part["numbers"]) - centre) / spread for part in (train, test))
answers["numbers"] = {name: model.fit(x, y).score(x_test, y_test) for name, model in regressors.items()}
answers["logisticProbabilities"] = classifiers["logistic"].predict_proba(x_test[:5])[:, 1].tolist()
answers["yeoJohnson"] = PowerTransformer().fit(x).transform(x_test[:2]).ravel().tolist()

lasso = linear_model.LogisticRegression(C=0.01, l1_ratio=1, solver="saga", tol=1e-8, max_iter=10000)
p = mannwhitneyu(*(x[np.array(train["pairs"]) == label] for label in ("no", "yes"))).pvalue
answers["selected"] = {
    "l1": SelectFromModel(lasso, threshold=1e-5).fit(x, train["labels"]).get_support(True).tolist(),
    "trees": SelectFromModel(classifiers["forest"]).fit(x, train["labels"]).get_support(True).tolist(),
    "mannWhitney": sorted(np.argsort(p)[:3].tolist()),
}

truth, predicted = guesses["truth"], guesses["predicted"]
precision, recall, f1, _ = metrics.precision_recall_fscore_support(truth, predicted, average="macro", zero_division=0)
positive = np.array(truth) == "a"
false_rate, true_rate, thresholds = metrics.roc_curve(positive, guesses["scores"])
answers["scores"] = {
    "accuracy": metrics.accuracy_score(truth, predicted),
    "balancedAccuracy": metrics.balanced_accuracy_score(truth, predicted),
    "precision": precision,
    "recall": recall,
    "f1": f1,
    "auc": metrics.roc_auc_score(positive, guesses["scores"]),
    "eer": brentq(lambda rate: 1 - rate - np.interp(rate, false_rate, true_rate), 0, 1),
    "r2": metrics.r2_score(guesses["scores"], positive * 3),
}
answers["threshold"] = float(thresholds[np.argmax(true_rate - false_rate)])

with tempfile.TemporaryDirectory() as folder:
    for target in ("labels", "pairs"):
        header = "@relation r\n" + "".join(f"@attribute c{c} numeric\n" for c in range(x.shape[1]))
        header += "@attribute class {" + ",".join(sorted(set(train[target]))) + "}\n@data\n"
        for name, rows, part in (("train", x, train), ("test", x_test, test)):
            lines = (",".join(map(str, [*row, label])) for row, label in zip(rows, part[target]))
            Path(folder, f"{name}.arff").write_text(header + "\n".join(lines))
        weka = "java -cp /usr/share/java/weka.jar weka.classifiers.lazy.KStar -v -t train.arff -T test.arff"
        report = subprocess.check_output(weka.split(), cwd=folder, text=True)
        answers[target]["kstar"] = int(re.search(r"Correctly Classified Instances\s+(\d+)", report)[1]) / len(x_test)

    known, unknown = problems["trainSequences"], problems["testSequences"]
    scaler = StandardScaler().fit(array(known).reshape(-1, 2))
    s, s_test = (scaler.transform(array(part).reshape(-1, 2)).reshape(-1, 12, 2) for part in (known, unknown))
    codes, codes_test = (np.unique(part["labels"], return_inverse=True)[1] for part in (known, unknown))

    def items(sequence):
        return [{"x": a, "y": b, "bias": 1.0} for a, b in sequence]

    everything = {"feature.possible_transitions": True, "feature.possible_states": True, "feature.minfreq": -1e9}
    trainer = pycrfsuite.Trainer(params={"c2": 1.0, **everything}, verbose=False)
    for sequence, code in zip(s, codes):
        trainer.append(items(sequence), [str(code)] * 12)
    trainer.train(f"{folder}/crf")
    tagger = pycrfsuite.Tagger()
    tagger.open(f"{folder}/crf")
    crf = []
    for sequence in s_test:
        tagger.set(items(sequence))
        crf.append([sum(tagger.marginal(str(k), t) for t in range(12)) for k in range(3)])

hmms = [GaussianHMM(4, n_iter=20, random_state=0).fit(s[codes == k].reshape(-1, 2), [12] * 200) for k in range(3)]

torch.manual_seed(0)
lstm, head = torch.nn.LSTM(2, 32, batch_first=True), torch.nn.Linear(32, 3)
optimiser = torch.optim.Adam([*lstm.parameters(), *head.parameters()], 1e-2)
for _ in range(300):
    batch = np.random.default_rng(_).choice(len(s), 64, replace=False)
    logits = head(lstm(torch.tensor(s[batch]).float())[0][:, -1])
    optimiser.zero_grad()
    torch.nn.functional.cross_entropy(logits, torch.tensor(codes[batch])).backward()
    optimiser.step()

outputs = {
    "hmm": [[model.score(sequence) for model in hmms] for sequence in s_test],
    "crf": crf,
    "lstm": head(lstm(torch.tensor(s_test).float())[0][:, -1]).detach().numpy(),
}
answers["sequences"] = {name: float(np.mean(np.argmax(rows, 1) == codes_test)) for name, rows in outputs.items()}
(here / "answers.json").write_text(json.dumps(answers, indent=2) + "\n")
