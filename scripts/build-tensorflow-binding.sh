#!/bin/bash
# Builds @tensorflow/tfjs-node-gpu's native binding against conda-forge's libtensorflow, for the CPU.
# It prints the variable that Node needs to load the result.
set -euo pipefail
cd "$(dirname "$0")/.."

prefix="${XDG_CACHE_HOME:-$HOME/.cache}/dismouse/libtensorflow"
[ -e "$prefix/lib/libtensorflow.so" ] || micromamba create -y -q -p "$prefix" -c conda-forge 'libtensorflow=2.19.1=cpu*' >&2

package=$(realpath packages/engine/node_modules/@tensorflow/tfjs-node-gpu)
headers="$(dirname "$(realpath "$(command -v node)")")/../include/node"
mkdir -p "$package/lib/napi-v8"
g++ -std=c++17 -O1 -w -shared -fPIC -DNAPI_VERSION=8 -DNODE_GYP_MODULE_NAME=tfjs_binding \
  -I"$headers" -I"$prefix/include" "$package"/binding/*.cc -o "$package/lib/napi-v8/tfjs_binding.node" \
  -L"$prefix/lib" -Wl,-rpath,"$prefix/lib" -ltensorflow -ltensorflow_framework

echo "LD_PRELOAD=$prefix/lib/libstdc++.so.6"
