type Cell = string | number | undefined;

/** Text that needs it is quoted, and none is taken for a formula. */
function write(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  const text = cell.replace(/^\s*[=+\-@]|^[\t\r]/, "'$&");
  return /[",;\r\n\t]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Rows as the text of a CSV file. */
export function csvOf(rows: readonly (readonly Cell[])[]): string {
  return rows.map((row) => `${row.map(write).join(",")}\r\n`).join("");
}
