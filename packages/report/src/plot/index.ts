import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { Html } from "../page/index.ts";

/**
 * An Observable Plot as inline SVG, alike in Node, a page and a worker. It scales to its card, and the default width
 * keeps its text readable on a phone. Give it an `ariaLabel`, and use `legend` for colours.
 */
export function draw(options: Plot.PlotOptions): Html {
  const { document } = parseHTML("<!doctype html><html><body></body></html>");
  const svg = Plot.plot({ width: 440, height: 280, style: { fontSize: "12px" }, document, ...options });
  // A hundredth of a pixel is finer than any screen, and long decimals would be most of the page's size.
  for (const element of svg.querySelectorAll("path, circle, line, rect")) {
    for (const name of ["d", "cx", "cy", "x", "y", "x1", "x2", "y1", "y2"]) {
      const value = element.getAttribute(name);
      if (value) element.setAttribute(name, value.replace(/(\.\d\d)\d+/g, "$1"));
    }
  }
  return new Html(svg.outerHTML);
}

/** Shortens a name to fit beside an axis. */
export function shorten(name: string, length: number): string {
  const characters = Array.from(name);
  return characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : name;
}
