/** The code that Node, SQLite or PostgreSQL gave an error, or "". */
export const systemCodeOf = (error: unknown): string =>
  error instanceof Error && "code" in error ? String(error.code) : "";
