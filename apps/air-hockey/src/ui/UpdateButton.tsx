import { reloadToUpdate } from "@carom/shell";
import { Button } from "@carom/ui";
import type { ReactNode } from "react";
import { REFUSALS } from "../online/protocol.ts";

/** Shown under the refusal of an outdated page, which a plain reload would only load again. */
export function UpdateButton({ fault }: { fault: string | undefined }): ReactNode {
  return (
    fault === REFUSALS.outdated[1] && <Button onClick={() => void reloadToUpdate()}>Reload to update</Button>
  );
}
