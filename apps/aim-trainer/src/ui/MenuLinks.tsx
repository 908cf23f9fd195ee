import { hrefOf } from "@carom/shell";
import { ButtonLink } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import { routeOf } from "../pages.ts";
import styles from "./menu.module.css";

export function MenuLinks(): ReactNode {
  return (
    <div className={styles.links}>
      <ButtonLink plain href={hrefOf(routeOf("routines"))}>
        {m.routines_title()}
      </ButtonLink>
      <ButtonLink plain href={hrefOf(routeOf("progress"))}>
        {m.progress_title()}
      </ButtonLink>
    </div>
  );
}
