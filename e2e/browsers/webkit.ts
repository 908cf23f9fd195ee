import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { freePort } from "../server.ts";
import { type Browser, WINDOW } from "./browser.ts";

/** Starts a program in a process group of its own, so that `stop` ends its children too. */
async function start(program: string, args: string[], env = process.env) {
  const child = spawn(program, args, { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  await once(child, "spawn");
  const exited = once(child, "exit");
  async function stop() {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid!);
    await exited;
  }
  return { output: child.stdout, stop };
}

/**
 * WebKitGTK's MiniBrowser in a virtual display, through plain WebDriver. The mouse is the display's own,
 * since WebDriver's clicks don't reach a page that has locked the pointer.
 */
export async function openWebKit(): Promise<Browser> {
  const port = await freePort();
  async function call<Value = void>(method: string, path: string, body?: object): Promise<Value> {
    const answer = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const text = await answer.text();
    if (!answer.ok) throw new Error(`${method} ${path}: ${text}`);
    const parse: (json: string) => { value: Value } = JSON.parse;
    return parse(text).value;
  }

  // It takes a free display, and prints its number when it is ready.
  const started = [await start("Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", "1600x1000x24"])];
  async function close() {
    for (const { stop } of started.toReversed()) await stop();
  }
  try {
    const display = String(await once(started[0].output, "data")).trim();
    const env = { ...process.env, DISPLAY: `:${display}`, GDK_BACKEND: "x11" };
    const mouse = async (...args: string[]) => void (await promisify(execFile)("xdotool", args, { env }));
    started.push(await start("WebKitWebDriver", [`--port=${port}`], env));
    await expect(() => call("GET", "/status")).toPass({ timeout: 120_000 });

    const { sessionId } = await call<{ sessionId: string }>("POST", "/session", { capabilities: {} });
    const command = <Value = void>(path: string, body: object) =>
      call<Value>("POST", `/session/${sessionId}/${path}`, body);
    const evaluate = (expression: string) =>
      command<unknown>("execute/sync", { script: `return ${expression}`, args: [] });
    await command("window/rect", { x: 0, y: 0, ...WINDOW });
    return {
      open: (url) => command("url", { url }),
      evaluate,
      async moveMouse({ x, y }) {
        const toolbar = WINDOW.height - Number(await evaluate("innerHeight"));
        await mouse("mousemove", `${Math.round(x)}`, `${Math.round(y + toolbar)}`);
      },
      pressMouse: () => mouse("mousedown", "1"),
      releaseMouse: () => mouse("mouseup", "1"),
      typeKey(value) {
        const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
        return command("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
      },
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
