import { ParseError, RecordingError, type RecordingErrorCode } from "@carom/engine";
import { m } from "#messages";

/** The engine has no catalogue, so its errors are translated here, by code. */
const RECORDING_ERRORS: Record<RecordingErrorCode, (params: RecordingError["params"]) => string> = {
  "recording-damaged": () => m.recording_damaged(),
  "recording-format": ({ format, expected }) => m.recording_format({ format, expected }),
  "recording-too-large": ({ maxMb }) => m.recording_too_large({ maxMb }),
  "recording-other-game": ({ game, expected }) => m.recording_other_game({ game, expected }),
  "recording-rules-version": ({ version, expected }) => m.recording_rules_version({ version, expected }),
  "recording-input-order": ({ index, atMs }) => m.recording_input_order({ index, atMs }),
  "recording-illegal-input": ({ index, atMs }) => m.recording_illegal_input({ index, atMs }),
};

/** Any thrown value as a sentence in the page's language, with no full stop. */
export function errorMessageOf(error: unknown): string {
  if (error instanceof RecordingError) return RECORDING_ERRORS[error.code](error.params);
  if (error instanceof ParseError) {
    const [{ field }, english] = [error.params, error.message];
    return field === "" ? m.invalid_data({ english }) : m.invalid_field({ english, field });
  }
  return error instanceof Error ? error.message || error.name : String(error);
}
