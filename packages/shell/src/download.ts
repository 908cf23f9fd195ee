/** Long enough for a browser that first asks where to save. */
const KEEP_MS = 60_000;

/** Offers the player a file. */
export function download(name: string, contents: string, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
