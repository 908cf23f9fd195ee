import { type Recording, unpackRecording } from "@carom/engine";
import { runStore } from "@carom/storage";
import { useAsync } from "@carom/ui";
import { type ReactNode, useCallback } from "react";

interface MatchDetailsProps {
  /** The match's id in the player's history. */
  id: string;
  detailsOf: ((recording: Recording) => ReactNode) | undefined;
}

/** What a game works out from a match's whole recording, such as a map of its goals. */
export function MatchDetails({ id, detailsOf }: MatchDetailsProps): ReactNode {
  const load = useCallback(async () => {
    const packed = await runStore.recording(id);
    return packed && unpackRecording(packed);
  }, [id]);
  const { value: recording } = useAsync(load);
  return recording && detailsOf?.(recording);
}
