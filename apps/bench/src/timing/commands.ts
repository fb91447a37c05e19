/** A command line, run in the folder that `layOut` filled. */
export interface TimedCommand {
  line: string;
  /** The command that writes one of its inputs. */
  after?: string;
  /** It compares people, so one recording is no input for it. */
  needsPeople?: boolean;
  /** An output whose size is reported. */
  weighs?: string;
}

/** Every command but `studio`, the quickest first. */
export const COMMANDS: Record<string, TimedCommand> = {
  help: { line: "--help" },
  export: { line: "export -o encoders" },
  inspect: { line: "inspect logs" },
  convert: { line: "convert logs -o out.csv" },
  "features-window": { line: "features logs --set window -o out.csv" },
  "features-dynamics": { line: "features logs --set dynamics --labels labels.csv -o metrics.csv" },
  "features-trajectory": { line: "features logs --set trajectory -o out.csv" },
  "features-interaction": { line: "features logs --set interaction -o out.csv" },
  effects: {
    line: "effects metrics.csv --subject user --factor length -o effects.html",
    after: "features-dynamics",
    needsPeople: true,
  },
  embed: { line: "embed logs -o out.csv" },
  enrol: { line: "enrol logs -o people.gallery" },
  identify: { line: "identify logs --gallery people.gallery -o out.csv", after: "enrol" },
  verify: { line: "verify logs --gallery people.gallery -o out.csv", after: "enrol" },
  analyse: { line: "analyse logs -o report", weighs: "report/report.html" },
  evaluate: { line: "evaluate logs --labels labels.csv --label length -o out.csv", needsPeople: true },
  vary: { line: "vary logs -o out.csv" },
  restyle: { line: "restyle logs --like like.csv -o out.csv" },
  anonymise: { line: "anonymise logs -o out.csv" },
  reconstruct: { line: "reconstruct logs -o out.csv" },
};
