import type { Anonymised } from "@dismouse/augment";
import { loadPretrained } from "@dismouse/disentangle/node";
import { simulate, type Recording } from "@dismouse/preprocess";
import { auditAnonymisation, auditPage, describeAudit } from "@dismouse/report/audit";
import { afterAll, expect, test } from "vitest";

const model = await loadPretrained({ threads: 1 });
afterAll(() => model.dispose());

const sources = simulate({ people: 10, seconds: 24, tasks: ["pointing"] });

/** A made-up anonymisation, whose right audit is known. */
function pretend(recordings: Recording[], change: (source: Recording, i: number) => Partial<Recording>): Anonymised[] {
  return recordings.map((source, i) => ({
    source,
    placed: source,
    recording: { ...source, labels: {}, user: `new ${source.user}`, ...change(source, i) },
  }));
}

test("renaming alone hides nobody, and the audit says so", async () => {
  const audit = await auditAnonymisation(
    model,
    pretend(sources, () => ({})),
  );
  const { before, after } = audit.reidentification?.perWindow ?? expect.unreachable();
  expect([after.value, after.chance, audit.tooFewPeople]).toEqual([before.value, 0.1, false]);
  expect(after.value).toBeGreaterThan(0.5);
  expect(describeAudit(audit)).toMatch(/per recording[^]*more often than by chance/);
  expect(describeAudit(audit) + auditPage(audit)).not.toMatch(/anonymous|sim\d/);
});

test("strangers' movement in place of people's own leaves about chance", async () => {
  const strangers = simulate({ people: 20, sessions: 1, seconds: 24, tasks: ["pointing"], seed: 2 });
  const audit = await auditAnonymisation(
    model,
    pretend(sources, (_, i) => strangers[i]),
  );
  expect(audit.reidentification?.perWindow.after.value).toBeLessThan(0.3);
});

test("two people with one recording each are split in time, and are too few to tell", async () => {
  const audit = await auditAnonymisation(
    model,
    pretend([sources[0], sources[2]], ({ user }) => ({ labels: { email: user, site: "a" } })),
  );
  expect(audit).toMatchObject({
    reidentification: { people: 2, splitByTime: 2 },
    tooFewPeople: true,
    tellingLabels: ["email"],
  });
  expect(describeAudit(audit)).toMatch(/too few people to tell[^]*values of email/);
});

test("one person is not attacked, and what moved is measured", async () => {
  const audit = await auditAnonymisation(
    model,
    pretend(sources.slice(0, 2), ({ t, x, y }) => ({
      t: t.map((ms) => 1.5 * ms),
      x: x.map((at) => at + 3),
      y: y.map((at) => at + 4),
    })),
  );
  expect(audit.reidentification).toBeUndefined();
  expect(audit.changes).toMatchObject({
    clickPixels: { onCanvas: 5, fromScreen: 5 },
    tempo: { least: expect.closeTo(1.5), most: expect.closeTo(1.5) },
  });
  expect(audit.changes.pathPixels.median).toBeGreaterThan(1);
  expect(audit.changes.pathPixels.p95).toBeLessThanOrEqual(5);
  expect(describeAudit(audit)).toMatch(/too few people to tell: no attack was run/);
});
