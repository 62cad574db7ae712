/** Opening the World section earns 4 of its 5 points. */
export const CASE = `id: open_world
start_url: "http://localhost:16605/gbr/markets.html"
instruction: Open http://localhost:16605/gbr/world.html by its link.
time_limit: 100
cost_limit: 0.07
criteria:
  - points: 3.5
    expected: { event_type: click, element_text: Nowhere }
    alternative: { event_type: click, element_text: Elsewhere }
    alternative: { event_type: page_view, page: /gbr/world.html }
  - points: 0.5
    optional: true
    expected: { event_type: hover }
  - expected: { event_type: scroll }
`;
