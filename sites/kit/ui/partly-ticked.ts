/** The `ref` of a "Select all" box, which shows a dash while only some of its rows are ticked. */
export function partlyTicked(ticked: number, rows: number): (box: HTMLInputElement | null) => void {
  return (box) => {
    if (box) box.indeterminate = ticked > 0 && ticked < rows;
  };
}
