import { Icon, useObservable } from "@carom/ui";
import { Lock } from "lucide";
import type { ReactNode } from "react";
import { m } from "#messages";
import { THEME_IDS, THEMES, type ThemeId, themeId } from "../view/themes.ts";
import styles from "./levels.module.css";

const NAMES: Record<ThemeId, () => string> = {
  sunny: m.theme_sunny,
  mint: m.theme_mint,
  candy: m.theme_candy,
  night: m.theme_night,
};

/** The themes, of which `stars` have opened some. */
export function ThemePicker({ stars }: { stars: number }): ReactNode {
  const chosen = useObservable(themeId);
  return (
    <fieldset className={styles.themes}>
      <legend>{m.theme_title()}</legend>
      {THEME_IDS.map((id) => {
        const { ground, pieces, isDark, stars: needed } = THEMES[id];
        const isLocked = stars < needed;
        return (
          <label key={id} style={{ background: ground, color: isDark ? "var(--light)" : "var(--dark)" }}>
            <input
              type="radio"
              name="theme"
              checked={id === chosen}
              disabled={isLocked}
              onChange={() => themeId.set(id)}
            />
            <span>
              {pieces.slice(0, 4).map((colour) => (
                <i key={colour} style={{ background: colour }} />
              ))}
            </span>
            {NAMES[id]()}
            {isLocked && (
              <small>
                <Icon icon={Lock} size={12} /> {m.theme_needs({ count: needed })}
              </small>
            )}
          </label>
        );
      })}
    </fieldset>
  );
}
