import { reloadToUpdate } from "@carom/shell";
import { Button } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import type { Failure } from "../online/desk.ts";

/** Shown under the refusal of an outdated page, which a plain reload would only load again. */
export function UpdateButton({ failure }: { failure: Failure | undefined }): ReactNode {
  return (
    failure?.code === "outdated" && (
      <Button onClick={() => void reloadToUpdate()}>{m.reload_to_update()}</Button>
    )
  );
}
