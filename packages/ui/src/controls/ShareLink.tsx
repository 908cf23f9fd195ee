import { Check, Copy, Share2 } from "lucide";
import { type ReactNode, useRef, useState } from "react";
import { m } from "#messages";
import { Button } from "./Button.tsx";
import styles from "./controls.module.css";
import { Icon } from "./Icon.tsx";
import { TextField } from "./TextField.tsx";

/** A read-only link, or other text if a `label` is given, with a button that copies it, or on a phone opens the share sheet. */
export function ShareLink({ href, label = m.link() }: { href: string; label?: string }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  function copy(): void {
    const focused = document.activeElement;
    field.current?.select();
    // oxlint-disable-next-line typescript/no-deprecated -- `navigator.clipboard` is missing over plain http
    if (document.execCommand("copy")) setCopied(href);
    if (focused instanceof HTMLElement) focused.focus();
  }

  const hasShareSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
  // It rejects if the player closes the sheet.
  const share = (): void =>
    void navigator.share(href.startsWith("http") ? { url: href } : { text: href }).catch(() => {});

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
