// The inline style and script of every page. The Content-Security-Policy allows exactly these two, by hash.

/** The colors are a view's fallback colors. */
export const STYLE = `
:root { color-scheme: light dark; --muted: light-dark(#5a5e66, #a8abb3); --line: light-dark(#e0e2e6, #3a3c42); }
:root { --surface: light-dark(#fff, #1d1e21); --warning: light-dark(#7d5200, #f0c36b); }
body { margin: 0; font: 15px/1.45 system-ui, sans-serif; background: var(--surface); color: light-dark(#1b1c1e, #ececee); }
main { box-sizing: border-box; display: grid; gap: 12px; max-width: 680px; margin: auto; padding: 32px 16px; }
h1, p, dl, dd, ul { margin: 0; overflow-wrap: anywhere; }
h1 { font-size: 20px; font-weight: 600; line-height: 1.25; }
dl { display: flex; flex-wrap: wrap; gap: 8px 28px; }
dd { font-weight: 600; font-variant-numeric: tabular-nums; }
dt, .muted { color: var(--muted); font-size: 13px; }
ul { padding: 0; border: 1px solid var(--line); border-radius: 8px; list-style: none; }
li { padding: 8px 12px; }
li + li { border-top: 1px solid var(--line); }
code { font: 13px ui-monospace, monospace; user-select: all; }
.item-heading { display: flex; justify-content: space-between; gap: 12px; font-weight: 500; font-variant-numeric: tabular-nums; }
.item-heading span + span { flex: none; }
.warning { color: var(--warning); font-size: 13px; }
button { justify-self: start; min-height: 44px; padding: 0 20px; border: 0; border-radius: 8px; font: inherit; font-weight: 500; cursor: pointer; }
button { background: light-dark(#1d56c4, #8fb5ff); color: var(--surface); }
button.danger { background: light-dark(#b3261e, #ff9d94); }
button:disabled { opacity: 0.5; }
[role="status"]:not(:empty) { padding: 8px 12px; border-radius: 8px; background: light-dark(#f4f5f6, #292a2e); }
[role="status"].hint { background: light-dark(#fdf3dc, #3b2f13); color: var(--warning); }
`;

/** Runs the WebAuthn ceremony in the button's `data-options`, and posts the credential to the page's URL. */
export const SCRIPT = `
const button = document.querySelector("button");
const status = document.querySelector("[role=status]");

function usePasskey(options) {
  if (!window.PublicKeyCredential?.parseRequestOptionsFromJSON) {
    throw new Error(isSecureContext ? "This browser is too old. Open the link in another." : "Passkeys need HTTPS.");
  }

  return options.user
    ? navigator.credentials.create({ publicKey: PublicKeyCredential.parseCreationOptionsFromJSON(options) })
    : navigator.credentials.get({ publicKey: PublicKeyCredential.parseRequestOptionsFromJSON(options) });
}

button.addEventListener("click", async () => {
  button.disabled = true;
  status.textContent = "Waiting for your passkey…";

  try {
    const body = JSON.stringify(await usePasskey(JSON.parse(button.dataset.options)));
    const response = await fetch(location.href, { method: "POST", body, referrerPolicy: "same-origin" });

    status.textContent = (await response.json()).message;
    button.hidden = response.ok;
  } catch (error) {
    status.textContent = "That did not go through. " + error.message;
  }

  button.disabled = false;
});
`;
