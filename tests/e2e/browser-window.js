// Firefox, WebKit and Chromium in windows of their own, worked with real keys and clicks and no driver.

import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { scratchFolder } from "./player.js";
import { Window } from "./window.js";

const [WIDTH, HEIGHT] = [760, 700];

const FIREFOX_PREFERENCES = {
  // There is no GPU.
  "webgl.force-enabled": true,
  // A reload ends the process of another site's frame, and Firefox cuts off the script that is running in it.
  // winit then panics at its next timer. Nobody sees that page again, but a test cannot tell its panic from a real one.
  "dom.abort_script_on_child_shutdown": false,
  // Nothing may cover the page on a first start.
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "datareporting.policy.dataSubmissionEnabled": false,
  "termsofuse.bypassNotification": true,
  // Its background services are off, and any that remain get no further than the proxy.
  "app.normandy.enabled": false,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.topsites.contile.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.trr.mode": 5,
  "network.proxy.type": 1,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
};

/** Each returns the command that opens a new profile in `folder`, with all but loopback going to `proxy`. */
const COMMANDS = {
  Firefox(folder, proxy) {
    const preferences = { ...FIREFOX_PREFERENCES };
    for (const scheme of ["http", "ssl"]) {
      preferences[`network.proxy.${scheme}`] = proxy.hostname;
      preferences[`network.proxy.${scheme}_port`] = Number(proxy.port);
    }
    const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
    writeFileSync(join(folder, "user.js"), lines.join("\n"));
    return [process.env.STACKWELL_FIREFOX, "--no-remote", "--profile", folder, "--width", WIDTH, "--height", HEIGHT];
  },
  WebKit: (_folder, proxy) => [
    process.env.STACKWELL_WEBKIT,
    `--geometry=${WIDTH}x${HEIGHT}`,
    `--proxy=${proxy.origin}`,
    "--ignore-host=127.0.0.1",
    "--ignore-host=localhost",
  ],
  Chromium: (folder, proxy) => [
    "chromium",
    `--user-data-dir=${folder}`,
    `--window-size=${WIDTH},${HEIGHT}`,
    "--window-position=0,0",
    `--proxy-server=${proxy.origin}`,
    "--disable-background-networking",
    "--disable-component-update",
    "--no-first-run",
    "--no-default-browser-check",
    "--password-store=basic",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    // As under Playwright, since Chromium will not otherwise start as root. The second hides its banner about that.
    "--no-sandbox",
    "--test-type",
  ],
};

export class BrowserWindow extends Window {
  /** Opens one of the addresses of a `site` of site.js, and waits for the title screen. */
  static async visit(t, name, site, address) {
    const browser = Object.assign(new BrowserWindow(), { site });
    // Hooks run in the order given, and a running browser would fill its folder again.
    t.after(() => browser.kill());
    const folder = scratchFolder(t);
    browser.start(t, [...COMMANDS[name](folder, site.proxy), address].map(String), folder, {
      HOME: folder,
      XDG_CACHE_HOME: undefined,
      XDG_CONFIG_HOME: undefined,
      XDG_DATA_HOME: undefined,
      DBUS_SESSION_BUS_ADDRESS: `unix:path=${folder}/no-bus`,
    });
    await browser.until({ screen: "title" });
    browser.focus(browser.find("--pid", browser.process.pid, "--name", "Stackwell|A portal|MiniBrowser"));
    await browser.findPage();
    return browser;
  }

  /** Toolbars and a frame put the page somewhere within the window. Where it sees the pointer tells where. */
  async findPage() {
    const [x, y] = [WIDTH / 2, HEIGHT / 2];
    this.run("xdotool", "mousemove", "--window", this.id, x, y);
    const { pointer } = await this.until({ pointer: Boolean });
    const clickInWindow = this.clickAt;
    this.clickAt = (pageX, pageY) => clickInWindow(pageX + x - pointer[0], pageY + y - pointer[1]);
  }

  status() {
    const status = { ...this.site.report };
    const crash = status.errors?.find((error) => /panicked|RuntimeError/.test(error));
    if (crash) throw new Error(`the game crashed: ${crash.slice(0, 300)}`);
    for (const field of ["score", "lines", "pieces", "seconds", "controls"]) {
      if (status[field]) status[field] = JSON.parse(status[field]);
    }
    return status;
  }
}
