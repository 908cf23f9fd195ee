type Cell = string | number | undefined;

/** Quotes text where needed, and escapes text that a spreadsheet would run as a formula. */
function formatCell(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  const text = cell.replace(/^\s*[=+\-@]|^[\t\r]/, "'$&");
  return /[",;\r\n\t]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Rows as the text of a CSV file. */
export function toCsv(rows: readonly (readonly Cell[])[]): string {
  return rows.map((row) => `${row.map(formatCell).join(",")}\r\n`).join("");
}
