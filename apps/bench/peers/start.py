"""A new Python that imports PyTorch and does nothing else."""

import subprocess
import sys


def prepare():
    return lambda: subprocess.run([sys.executable, "-c", "import torch"], check=True).returncode
