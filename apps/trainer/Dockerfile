# The trainer with the CUDA and cuDNN that @tensorflow/tfjs-node-gpu 4.22 (libtensorflow 2.9.1) was built for.
# From the repository's root: docker build -f apps/trainer/Dockerfile -t dismouse-train .
FROM node:26-bookworm-slim AS node

FROM nvidia/cuda:11.2.2-cudnn8-runtime-ubuntu20.04
RUN apt-get update \
  && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ca-certificates g++ libatomic1 make python3 \
  && rm -rf /var/lib/apt/lists/*
COPY --from=node /usr/local/bin /usr/local/bin
COPY --from=node /usr/local/include/node /usr/local/include/node
COPY --from=node /usr/local/lib/node_modules /usr/local/lib/node_modules

WORKDIR /dismouse
COPY . .
# The workspace runs no install scripts, so this one, which fetches libtensorflow and the binding, is run by name.
RUN npm run setup && cd "$(realpath packages/engine/node_modules/@tensorflow/tfjs-node-gpu)" && npm run install

ENTRYPOINT ["node", "/dismouse/apps/trainer/dist/main.js", "--device", "cuda"]
