export const SMALL_NETWORKS = {
  unet: { channels: 16, levels: 2, blocksPerLevel: 1, middleBlocks: 0, groups: 2 },
  encoder: { channels: 16, blocks: 2 },
};
