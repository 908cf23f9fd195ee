/** Long enough for a browser that first asks where to save. */
const URL_LIFETIME_MS = 60_000;

/** Saves text as a file in the browser's downloads. */
export function download(name: string, contents: string, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFETIME_MS);
}
