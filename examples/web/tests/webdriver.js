// Firefox and WebKit, driven by plain WebDriver. Playwright drives only its own builds of them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

export const ENTER = "\uE007";

/** Firefox connects to nothing by itself, and keeps a storage for each file as it does for a user. */
const FIREFOX_PREFERENCES = {
  "app.update.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "extensions.update.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "security.fileuri.strict_origin_policy": true,
  "toolkit.telemetry.enabled": false,
};

const DRIVERS = {
  Firefox: { command: ["geckodriver"], capabilities: { "moz:firefoxOptions": { args: ["-headless"], prefs: FIREFOX_PREFERENCES } } },
  WebKit: { command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"], capabilities: {} },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs `use` with a browser whose profile is new, in the folder `home`. */
export async function withBrowser(name, home, use) {
  const { command, capabilities } = DRIVERS[name];
  const port = await freePort();
  mkdirSync(home, { recursive: true });
  const env = { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8", WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1" };
  const driver = spawn(command[0], [...command.slice(1), "--host=127.0.0.1", `--port=${port}`], { env, detached: true, stdio: "ignore" });
  await once(driver, "spawn");
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers: { "Content-Type": "application/json" }, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => send("/status")).toPass({ timeout: 30_000 });
    const { sessionId } = await send("/session", { capabilities: { alwaysMatch: { ...capabilities, timeouts: { implicit: 20_000 } } } });
    await use(new Browser((path, body, method) => send(`/session/${sessionId}${path}`, body, method)));
  } finally {
    process.kill(-driver.pid);
  }
}

class Browser {
  constructor(send) {
    this.send = send;
  }

  async open(address) {
    await this.send("/url", { url: "about:blank" });
    await this.send("/url", { url: address });
    await this.find("//main");
  }

  /** Waits for the element at an XPath, and returns its path in WebDriver. */
  async find(xpath) {
    const found = await this.send("/element", { using: "xpath", value: xpath }).catch(async (cause) => {
      throw new Error(`No ${xpath} in:\n${await this.text()}`, { cause });
    });
    return `/element/${Object.values(found)[0]}`;
  }

  run(script, ...args) {
    return this.send("/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  async typeAt(xpath, text) {
    await this.send(`${await this.find(xpath)}/value`, { text });
  }

  /** Types into the field with this label. A field for files takes their paths. */
  type(label, text) {
    return this.typeAt(fieldOf(label), text);
  }

  async valueOf(label) {
    return this.send(`${await this.find(fieldOf(label))}/property/value`);
  }

  /** Presses a button by keyboard. Two quick clicks in one place would count as a double tap. */
  press(name) {
    return this.typeAt(`//button[normalize-space()="${name}"]`, ENTER);
  }

  text() {
    return this.run(() => document.body.innerText);
  }

  shows(text) {
    return expect.poll(() => this.text()).toContain(text);
  }
}

const fieldOf = (label) => `//*[@aria-label="${label}" or @id=//label[.="${label}"]/@for]`;
