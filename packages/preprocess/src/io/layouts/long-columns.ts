import { kindOf, RowKind } from "../cells/events.ts";
import { asText } from "../cells/text.ts";
import { candidates, columnNamed, COMMON_NAMES, namedColumns, onlyOne, plainName } from "../columns.ts";
import { ROLES, type ReadOptions, type Role } from "../options.ts";
import type { Batch } from "../sheets/sheet.ts";
import { labelColumns, type LabelColumn, type Reading } from "./layout.ts";

/** The columns that `convert` writes first. */
export const OWN_COLUMNS = ["user", "session", "t", "x", "y", "event", "button"] as const;

/** Where a long table keeps each thing; -1 if nowhere. */
export interface LongColumns extends Record<Exclude<Role, "user" | "session">, number> {
  user: number[];
  /** The columns that name a session. */
  session: number[];
  /** All the columns that tell a person's recordings apart. */
  fullSession: number[];
  labels: LabelColumn[];
  /** Further clocks and positions, which are not labels. */
  spare: string[];
}

/** Whether a header starts as `convert` writes it. Every later column is then a label, whatever its name. */
export function isOwnHeader(header: string[]): boolean {
  return OWN_COLUMNS.every((name, column) => plainName(header[column] ?? "") === name);
}

/** Which of time, x and y a header lacks. */
export function missingRoles(header: string[], { columns = {} }: ReadOptions): Role[] {
  return (["t", "x", "y"] as const).filter((role) => {
    const named = columns[role];
    return named ? columnNamed(header, named) < 0 : candidates(header, COMMON_NAMES[role]).length === 0;
  });
}

/** Finds the columns of a long table, and records them in the report. */
export function longColumns(reading: Reading, { header, rows }: Batch): LongColumns {
  const { sheet, options, report } = reading;
  const own = isOwnHeader(header);
  const named = Object.fromEntries(
    ROLES.map((role) => [
      role,
      options.columns?.[role] && namedColumns(sheet.name, header, role, options.columns[role]),
    ]),
  ) as Partial<Record<Role, number[]>>;
  const taken = new Set(Object.values(named).flat());
  const free = header.map((name, column) =>
    taken.has(column) || options.ignore?.includes(name) || (own && column >= OWN_COLUMNS.length) ? "" : name,
  );
  const common = (name: keyof typeof COMMON_NAMES): number[] => candidates(free, COMMON_NAMES[name]);
  const one = (role: Role, found = common(role)): number => onlyOne(sheet.name, header, role, named[role] ?? found);

  const [t, x, y] = [one("t"), one("x"), one("y")];
  const event = one(
    "event",
    named.event ?? common("event").filter((column) => namesEvents(header[column], rows, column, options)),
  );
  if (event < 0 && free.some((name) => plainName(name) === "event")) {
    const warning = `no value of the event column is known, so every row is read as a move; map them under "events" in a data-set file`;
    if (!report.warnings.includes(warning)) report.warnings.push(warning);
  }
  const [button, pressed] = [one("button"), one("pressed", common("pressed").slice(0, 1))];

  const user = named.user ?? [one("user")].filter((column) => column >= 0);
  const plainSession = named.session ? [] : [one("session")].filter((column) => column >= 0);
  const trial = named.session ? [] : common("trial").slice(0, 1);
  const session = named.session ?? (plainSession.length > 0 ? plainSession : trial);
  const fullSession = trial.length > 0 ? [...plainSession, ...common("block"), ...trial] : session;

  const roles = {
    t: [t],
    x: [x],
    y: [y],
    user,
    session: fullSession,
    event: [event],
    button: [button],
    pressed: [pressed],
  };
  for (const role of ROLES) {
    if (roles[role][0] >= 0) report.columns[role] = roles[role].map((column) => header[column]).join("+");
  }
  const used = [
    t,
    x,
    y,
    event,
    button,
    pressed,
    ...(user.length > 1 ? [] : user),
    ...(session.length > 1 ? [] : session),
  ];
  const sparePatterns = [...COMMON_NAMES.t.slice(0, 2), ...COMMON_NAMES.x, ...COMMON_NAMES.y, /^recordtimestamp$/];
  if (report.layout === "evtrack") sparePatterns.push(/^(cursor|attrs|extras)$/);
  const spare = free.flatMap((name, column) =>
    !used.includes(column) && sparePatterns.some((pattern) => pattern.test(plainName(name))) ? [column] : [],
  );
  const labels = labelColumns(reading, header, [...used, ...spare]);
  return { t, x, y, event, button, pressed, user, session, fullSession, labels, spare: spare.map((c) => header[c]) };
}

// A column called `type` or `state` is as often a label as the kind of event, so its values decide.
function namesEvents(name: string, rows: Batch["rows"], column: number, options: ReadOptions): boolean {
  const words = [...new Set(rows.map((row) => row[column]))].map(asText).filter(Boolean);
  const kinds = words.map((word) => kindOf(word, options));
  if (plainName(name).includes("event")) return words.length === 0 || kinds.some((kind) => kind !== RowKind.unknown);
  const namesMoves = words.some((word, k) => kinds[k] === RowKind.move && !/^drag/i.test(word));
  const namesKeys = words.some((word) => /^key.?(down|up|press)/i.test(word));
  return namesMoves || namesKeys || (kinds.includes(RowKind.down) && kinds.includes(RowKind.up));
}
