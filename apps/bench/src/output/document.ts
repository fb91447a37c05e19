import { availableParallelism, cpus } from "node:os";
import { basename, extname } from "node:path";
import { InputError } from "@dismouse/preprocess";
import { checkWritable, writeFileAtomic } from "@dismouse/preprocess/node";
import { dataTable, details, figure, grid, html, Html, page } from "@dismouse/report/page";
import { markdownTable } from "markdown-table";
import type { Sheet } from "../harness/experiment.ts";
import { formatCell } from "./cells.ts";

/** Sheets under a title and a paragraph that says how they were made. */
export interface Results {
  title: string;
  lead: string;
  sheets: Sheet[];
}

/** The command that is running, and its hardware. */
export function provenance(): string {
  const command = ["dismouse-bench", ...process.argv.slice(2)].join(" ");
  const hardware = `${cpus()[0].model.trim()}, ${availableParallelism()} cores, Node ${process.versions.node}`;
  return `Written by \`${command}\` on ${hardware}.`;
}

/** Refuses an output that could not be written, before any work is done. */
export async function checkDocumentPath(path: string): Promise<void> {
  if (![".html", ".md"].includes(extname(path)))
    throw new InputError(`${path}: the results are a page. End its name in .html or .md.`);
  await checkWritable(path);
}

/** Writes an HTML page, or Markdown with its pictures beside it. */
export async function writeDocument(path: string, results: Results): Promise<void> {
  if (extname(path) === ".html") return writeFileAtomic(path, toHtml(results));
  const pictures = results.sheets.filter(({ svg }) => svg);
  const pathOf = (sheet: Sheet): string => path.replace(/\.md$/, `-${pictures.indexOf(sheet) + 1}.svg`);
  for (const sheet of pictures) {
    // A file of its own has no page to lend it a namespace or a background.
    const svg = sheet.svg
      ?.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"')
      .replace(/>/, '><rect width="100%" height="100%" fill="white"/>');
    await writeFileAtomic(pathOf(sheet), svg ?? "");
  }
  return writeFileAtomic(
    path,
    toMarkdown(results, (sheet) => basename(pathOf(sheet))),
  );
}

/** Markdown, which also reads well in a terminal. */
export function toMarkdown({ title, lead, sheets }: Results, pictureOf?: (sheet: Sheet) => string): string {
  const blocks = sheets.flatMap((sheet) => {
    const cells = [sheet.header, ...sheet.rows].map((row) =>
      row.map((cell) => formatCell(cell).replace(/[|*]/g, "\\$&")),
    );
    return [
      `## ${sheet.title}`,
      sheet.note,
      sheet.rows.length > 0 &&
        (sheet.long ? `Its ${sheet.rows.length} rows are in the HTML page and in \`--json\`.` : markdownTable(cells)),
      sheet.svg && pictureOf && `![${sheet.title}](${pictureOf(sheet)})`,
    ];
  });
  return `${[`# ${title}`, lead, ...blocks].filter(Boolean).join("\n\n")}\n`;
}

function toHtml({ title, lead, sheets }: Results): string {
  const prose = (text: string): Html =>
    html`<p>${text.split("`").map((part, i) => (i % 2 ? html`<code>${part}</code>` : part))}</p>`;
  const sections = sheets.map(({ title: heading, note, header, rows, long, svg }) => {
    const table =
      rows.length > 0 &&
      dataTable(
        header,
        rows.map((row) => row.map(formatCell)),
      );
    const body = [
      prose(note),
      long ? details(`${rows.length} rows`, table) : table,
      svg && grid([figure(new Html(svg))]),
    ];
    return { title: heading, body };
  });
  return page({ title, lead: prose(lead), sections });
}
