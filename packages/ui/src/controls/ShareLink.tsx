import { Check, Copy, Share2 } from "lucide";
import { type ReactNode, useRef, useState } from "react";
import { m } from "#messages";
import { Button } from "./Button.tsx";
import styles from "./controls.module.css";
import { Icon } from "./Icon.tsx";
import { TextField } from "./TextField.tsx";

/** Whether `navigator.share` was rejected only because the player closed its sheet, or tapped again while it was open. */
export const isShareDismissed = (error: unknown): boolean =>
  error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);

/** A read-only link or other text, with a button that copies it. On a phone, a link's button opens the share sheet, if that works. */
export function ShareLink({ href, label = m.link() }: { href: string; label?: string }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const [hasShareFailed, setShareFailed] = useState(false);

  function copy(): void {
    const focused = document.activeElement;
    field.current?.select();
    // oxlint-disable-next-line typescript/no-deprecated -- `navigator.clipboard` is missing over plain http
    if (document.execCommand("copy")) setCopied(href);
    if (focused instanceof HTMLElement) focused.focus();
  }

  const isPhone = matchMedia("(pointer: coarse)").matches;
  const hasShareSheet = isPhone && "share" in navigator && href.startsWith("http") && !hasShareFailed;
  const share = (): void =>
    void navigator.share({ url: href }).catch((error: unknown) => setShareFailed(!isShareDismissed(error)));

  return (
    <div className={styles.fieldWithButton}>
      <TextField ref={field} label={label} readOnly value={href} onFocus={({ target }) => target.select()} />
      <Button onClick={hasShareSheet ? share : copy}>
        <Icon icon={copied === href ? Check : hasShareSheet ? Share2 : Copy} size={18} />
        {copied === href ? m.copied() : hasShareSheet ? m.share() : m.copy()}
      </Button>
    </div>
  );
}
