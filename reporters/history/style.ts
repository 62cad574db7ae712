export const SERIES_COLOURS = 6;

export const HISTORY_STYLE = `
:root { color-scheme: light dark; --page: #f6f5f1; --card: #fff; --ink: #1b1d22; --soft: #62666f; --line: #e2e0d8;
  --warn: #a86500; --accent: #e8590c; --s0: #e8590c; --s1: #1c64c8; --s2: #1a7f4b; --s3: #7a3fb8; --s4: #a86500; --s5: #b8306f; }
@media (prefers-color-scheme: dark) { :root { --page: #14161a; --card: #1d2026; --ink: #e9eaed; --soft: #9ba1ad;
  --line: #30343d; --warn: #f0b03f; --s0: #ff8a4c; --s1: #6cb0ff; --s2: #4cc38a; --s3: #c297ff; --s4: #e6cf5c; --s5: #ff8fc0; } }
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 14px/1.5 system-ui, sans-serif; }
main { max-width: 1240px; margin: 0 auto; padding: 28px 24px 64px; }
h1 { display: flex; align-items: center; gap: 12px; margin: 0; font-size: 24px; }
h1::before { content: ''; width: 14px; height: 14px; border: 6px solid var(--accent); border-radius: 50%; }
h2 { margin: 28px 0 8px; font-size: 15px; }
p { margin: 6px 0; color: var(--soft); }
a { color: inherit; text-underline-offset: 3px; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.card { margin-bottom: 12px; overflow-x: auto; border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 8px 12px; border-top: 1px solid var(--line); text-align: left; vertical-align: top; white-space: nowrap; }
thead th { border: 0; color: var(--soft); font-size: 12px; }
small { display: block; color: var(--soft); font-weight: 400; }
@media (max-width: 700px) { main { padding-inline: 12px; } th, td { min-width: 110px; white-space: normal; } tbody th { min-width: 170px; } }
small.warn { color: var(--warn); }
.legend { display: flex; flex-wrap: wrap; gap: 4px 20px; margin: 0; padding: 12px 16px 0; list-style: none; }
.legend svg { margin-right: 6px; }
.legend span { color: var(--ink); }
/* Right to left, so that a narrow screen starts at the newest runs. */
.from-newest { overflow-x: auto; direction: rtl; }
.trend { display: block; width: 100%; min-width: 960px; direction: ltr; }
.trend text { fill: var(--soft); font-size: 12px; }
.rule { stroke: var(--line); }
.changed { stroke: var(--soft); stroke-dasharray: 3 4; }
.line { fill: none; stroke: currentColor; stroke-width: 2; stroke-linejoin: round; }
.again .line { stroke-dasharray: 6 4; }
.whisker { stroke: currentColor; stroke-width: 4; stroke-linecap: round; opacity: .25; }
circle { fill: currentColor; stroke: currentColor; stroke-width: 2; }
circle.doubtful { fill: var(--card); }
a:hover circle, a:focus-visible circle { stroke-width: 6; }
${Array.from({ length: SERIES_COLOURS }, (_, at) => `.s${at} { color: var(--s${at}); }`).join(' ')}
`;
