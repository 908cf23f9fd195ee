import type { Failure } from "@carom/netplay";
import { Button, ErrorText } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import { reloadToUpdate } from "../../reload.ts";
import { failureText } from "./failure-text.ts";

/** Says why a request failed. An outdated page also gets a button, since a plain reload would only load it again. */
export function FailureAlert({ failure }: { failure: Failure | undefined }): ReactNode {
  return (
    <>
      <ErrorText>{failure && failureText(failure)}</ErrorText>
      {failure?.code === "outdated" && (
        <Button primary onClick={() => void reloadToUpdate()}>
          {m.reload_to_update()}
        </Button>
      )}
    </>
  );
}
