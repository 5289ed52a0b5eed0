// A view on the official `App` that records its notifications. Tests drive it through `window.app`.
/* global App */
const app = new App({ name: "fixture", version: "1.0.0" });
const notifications = [];
Object.assign(window, { app, notifications });

function applyTheme() {
  const { theme, styles } = app.getHostContext();

  document.documentElement.style.colorScheme = theme;
  document.body.style.color = styles.variables["--color-text-primary"];
}

app.ontoolinputpartial = (params) => notifications.push(["partial", params.arguments]);
app.ontoolinput = (params) => notifications.push(["input", params.arguments]);
app.ontoolcancelled = (params) => notifications.push(["cancelled", params.reason]);
app.onhostcontextchanged = applyTheme;

app.ontoolresult = (result) => {
  notifications.push(["result", result]);
  document.querySelector("p").textContent = result.content[0].text;
};

app.onteardown = async () => {
  await app.sendLog({ level: "info", data: "torn down" });
  return {};
};

await app.connect();
applyTheme();
