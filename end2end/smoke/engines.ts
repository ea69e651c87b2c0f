import { chromiumOptions } from "../support/chromium";

/**
 * How to start one browser so that it reaches nothing but loopback. `deadEnd` is the `host:port`
 * of a local server that forwards nothing.
 */
export interface Engine {
  driver: string;
  driverArgs?: string[];
  environment?(deadEnd: string): Record<string, string>;
  capabilities?(deadEnd: string): object;
}

const QUIET_FIREFOX = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.region.network.url": "",
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "toolkit.telemetry.enabled": false,
  // Whatever is left can neither look a name up nor go around the proxy.
  "network.dns.disabled": true,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.trr.mode": 5,
};

function proxyTo(address: string): object {
  return { proxyType: "manual", httpProxy: address, sslProxy: address, noProxy: ["127.0.0.1"] };
}

export const ENGINES: Record<"Firefox" | "WebKit" | "Chromium", Engine> = {
  Firefox: {
    driver: "geckodriver",
    // Any free port, so that two runs can share a machine.
    driverArgs: ["--websocket-port=0"],
    capabilities: (deadEnd) => ({
      proxy: proxyTo(deadEnd),
      "moz:firefoxOptions": {
        binary: process.env.FIREFOX,
        args: ["-headless"],
        prefs: QUIET_FIREFOX,
      },
    }),
  },

  WebKit: {
    driver: "WebKitWebDriver",
    // Not the proxy capability: WebKitGTK 2.50 sometimes crashes on its `noProxy` list.
    environment: (deadEnd) => ({
      http_proxy: `http://${deadEnd}`,
      https_proxy: `http://${deadEnd}`,
      no_proxy: "127.0.0.1",
      // A desktop's own proxy settings would win over these.
      XDG_CURRENT_DESKTOP: "",
    }),
  },

  Chromium: {
    driver: process.env.CHROMEDRIVER || "chromedriver",
    capabilities(deadEnd) {
      const { executablePath, args = [] } = chromiumOptions();
      // Chromium refuses to start its sandbox as root.
      const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
      const quiet = ["--disable-background-networking", "--disable-component-update"];
      return {
        proxy: proxyTo(deadEnd),
        "goog:chromeOptions": {
          binary: executablePath,
          args: ["--headless", "--disable-dev-shm-usage", ...args, ...quiet, ...sandbox],
        },
      };
    },
  },
};
