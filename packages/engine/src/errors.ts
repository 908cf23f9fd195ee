/** Why a recording can't be read or replayed. */
export type RecordingErrorCode =
  | "recording-damaged"
  | "recording-format"
  | "recording-too-large"
  | "recording-other-game"
  | "recording-rules-version"
  | "recording-input-order"
  | "recording-illegal-input";

/** A recording can't be read or replayed. `code` and `params` let a UI say so in another language. */
export class RecordingError extends Error {
  readonly code: RecordingErrorCode;
  /** The numbers and names in the English message. */
  readonly params: Readonly<Record<string, string | number>>;

  constructor(
    code: RecordingErrorCode,
    message: string,
    params: RecordingError["params"] = {},
    options?: ErrorOptions,
  ) {
    super(message, options);
    this.code = code;
    this.params = params;
  }
}

/** A value doesn't match its schema. `parse` throws it. */
export class ParseError extends TypeError {
  readonly code = "invalid-data";
  /** `field` is a dotted path, or "" for the whole value. `detail` is the schema's own message. */
  readonly params: Readonly<{ what: string; field: string; detail: string }>;

  constructor(what: string, field: string | null, detail: string) {
    super(`Bad ${what}${field === null ? "" : ` at ${field}`}: ${detail}`);
    this.params = { what, field: field ?? "", detail };
  }
}
