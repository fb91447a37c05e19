export * from "./dynamics/index.ts";
export * from "./interaction.ts";
export * from "./normalise.ts";
export * from "./trajectory/measures.ts";
export {
  lengthNormalise,
  timeNormalise,
  toTrajectory,
  type Trajectory,
  type TrajectoryOptions,
} from "./trajectory/path.ts";
export * from "./window/index.ts";
export * from "./table.ts";
