// The compiler emits modules that import their styles, and leaves the styles behind.
import { cpSync } from "node:fs";

cpSync("src", "dist", { recursive: true, filter: (path) => !/\.tsx?$/.test(path) });
