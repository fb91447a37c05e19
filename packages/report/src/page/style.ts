/** The one style sheet of every page. */
export const STYLE = `
:root { color-scheme: light dark;
  --ink: light-dark(#1c2230, #e6e9f0); --muted: light-dark(#586174, #a3abbd); --line: light-dark(#dfe3ea, #333a49);
  --paper: light-dark(#f7f8fa, #12151c); --card: light-dark(#fff, #1a1f29); --accent: light-dark(#2f55c4, #8aa6ff);
  --warn: light-dark(#b45309, #f5b04d) }
* { box-sizing: border-box }
body { margin: 0 auto; max-width: 70rem; padding: 2rem 1rem 3rem; background: var(--paper); color: var(--ink);
  font: 16px/1.5 system-ui, sans-serif; overflow-wrap: break-word }
h1 { margin: .1rem 0 .5rem; font-size: clamp(1.5rem, 4vw, 2.1rem); line-height: 1.2; letter-spacing: -.015em }
h2 { margin: 0 0 .5rem; font-size: 1.3rem }
h3 { margin: 1.5rem 0 .4rem; font-size: 1.05rem }
p, ul { max-width: 48rem; margin: .5rem 0 }
a { color: var(--accent) }
code { font: .88em ui-monospace, monospace }
section { margin-top: 2.5rem }
nav { display: flex; flex-wrap: wrap; gap: .2rem 1.1rem; margin-top: .8rem; font-size: .9rem }
footer { margin-top: 3rem; padding-top: 1rem; border-top: 1px solid var(--line) }
footer, figcaption, .muted, .tile small, .tile dt, .legend { color: var(--muted); font-size: .85rem }
.brand { color: var(--accent); font-size: .8rem; font-weight: 700; letter-spacing: .06em }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); gap: .75rem; margin: 1rem 0 }
.tile, figure, .scroll { background: var(--card); border: 1px solid var(--line); border-radius: .6rem }
.tile { padding: .65rem .9rem }
.tile dd { margin: 0; font-size: 1.5rem; font-weight: 650; line-height: 1.25 }
.tile small { display: block; font-weight: 400 }
.grid { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 26rem), 1fr)); gap: .75rem; margin: 1rem 0 }
.grid.narrow { grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr)) }
figure { margin: 1rem 0; padding: .8rem; min-width: 0; max-width: 36rem }
.grid figure { margin: 0; max-width: none }
.grid .scroll { margin-top: 0 }
figure > strong { display: block; margin-bottom: .3rem; font-size: .95rem }
figure svg { display: block; width: 100%; height: auto; --plot-background: var(--card) }
figcaption { margin-top: .4rem }
.legend { display: flex; flex-wrap: wrap; gap: .1rem .9rem; margin: .4rem 0; overflow-wrap: anywhere }
.legend i { display: inline-block; width: .7em; height: .7em; margin-right: .35em; border-radius: 50% }
.scroll { overflow-x: auto; margin: 1rem 0 }
table { width: 100%; border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums }
th, td { padding: .35rem .8rem; text-align: right; white-space: nowrap }
th { color: var(--muted); font-weight: 600 }
tbody td { border-top: 1px solid var(--line) }
th.text, td.text { text-align: left }
.notice { max-width: none; margin: .75rem 0; padding: .55rem .9rem; border-left: .25rem solid var(--tone); border-radius: .3rem;
  background: color-mix(in srgb, var(--tone) 9%, var(--card)); --tone: var(--accent) }
.notice.warning { --tone: var(--warn) }
summary { margin-top: .6rem; cursor: pointer; color: var(--accent) }
@media (max-width: 30rem) { th, td { padding: .35rem .45rem } th { white-space: normal } }
@media print { nav { display: none } figure, .tile { break-inside: avoid } }
`;
