import { launchChromium } from "@oriel/host/testing";
import { expect } from "vitest";
import { closeAfterTest, spawnApp } from "./servers.ts";

/** Opens a browser page with Chromium's virtual WebAuthn authenticator. */
export async function createPasskeyUser() {
  const browser = await closeAfterTest(launchChromium());
  const page = await (await browser.newContext()).newPage();
  const devtools = await page.context().newCDPSession(page);

  await devtools.send("WebAuthn.enable");
  const { authenticatorId } = await devtools.send("WebAuthn.addVirtualAuthenticator", {
    options: {
      protocol: "ctap2",
      transport: "internal",
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });

  /** Clicks the page's button, and returns the resulting status text. */
  async function submitPage() {
    await page.getByRole("button").click();

    const status = page.getByRole("status").filter({ hasNotText: "Waiting" });
    return status.textContent();
  }

  return {
    page,
    submitPage,
    confirm: (url) => page.goto(url).then(submitPage),
    skipVerification: () =>
      devtools.send("WebAuthn.setResponseOverrideBits", { authenticatorId, isBadUV: true }),

    /** Enrolls a passkey through the link that `passkey enrol` prints, and returns that link. */
    async enroll(main, ...flags) {
      const { output, exited } = spawnApp(main, "passkey", "enrol", ...flags);
      await expect.poll(() => output.stdout).toMatch(/^http\S+\n/m);

      const [link] = /^http\S+/m.exec(output.stdout);
      await page.goto(link);

      expect(await submitPage()).toContain("Your passkey was added");
      expect((await exited).status).toBe(0);

      return link;
    },

    /** Returns the WebAuthn assertion for the page at `url`, without sending it. `changes` overrides request options. */
    async getAssertion(url, changes = {}) {
      await page.goto(url);

      return page.evaluate(async (changes) => {
        const options = { ...JSON.parse(document.querySelector("button").dataset.options), ...changes };
        const publicKey = PublicKeyCredential.parseRequestOptionsFromJSON(options);

        return JSON.stringify(await navigator.credentials.get({ publicKey }));
      }, changes);
    },
  };
}
