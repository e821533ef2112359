// Playwright cannot drive the system's Firefox and WebKit, so each gets the same four commands.

import { spawn } from "node:child_process";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../scripts/lib/browser.js";
import { serve } from "../scripts/lib/server.js";
import { which } from "../scripts/lib/shell.js";

async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    headless: false,
    extraPrefsFirefox: { "webgl.force-enabled": true },
    timeout: 90_000,
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 4 });
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}

async function webkit() {
  const placeholder = await serve({});
  placeholder.close();
  const driver = spawn("WebKitWebDriver", [`--port=${new URL(placeholder.url).port}`], {
    stdio: "ignore",
  });
  const send = async (path, body, method = "POST") => {
    const { value } = await (
      await fetch(`${placeholder.url}/session${path}`, { method, body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  for (
    let tries = 0;
    tries < 100 && !(await fetch(`${placeholder.url}/status`).catch(() => false));
    tries++
  )
    await new Promise((resolve) => setTimeout(resolve, 100));
  const session = `/${(await send("", { capabilities: {} })).sessionId}`;
  const moveTo = ({ x, y }) => ({
    type: "pointerMove",
    x: Math.round(x),
    y: Math.round(y),
    duration: 50,
  });
  return {
    goto: (url) => send(`${session}/url`, { url }),
    evaluate: (expression) =>
      send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    drag(from, to) {
      const actions = [
        moveTo(from),
        { type: "pointerDown", button: 0 },
        moveTo({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }),
        moveTo(to),
        { type: "pointerUp", button: 0 },
      ];
      return send(`${session}/actions`, {
        actions: [{ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions }],
      });
    },
    close: () => send(session, undefined, "DELETE").finally(() => driver.kill()),
  };
}

export const otherBrowsers = [
  { name: "Firefox", launch: firefox, isInstalled: Boolean(findFirefox()) },
  { name: "WebKit", launch: webkit, isInstalled: Boolean(which("WebKitWebDriver")) },
];
