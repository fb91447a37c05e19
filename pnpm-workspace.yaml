packages:
  - packages/*
  - apps/*

# Both native packages' scripts download binaries. ONNX Runtime bundles what the CPU needs;
# docs/training.md says how to get TensorFlow's binding.
allowBuilds:
  "@tensorflow/tfjs-node-gpu": false
  core-js: false
  esbuild: false
  onnxruntime-node: false
  protobufjs: false

verifyDepsBeforeRun: false
# Lets a script set a variable on Windows too.
shellEmulator: true
