/** Calls `callback` whenever the result of `getVersion` changes, but not initially. */
export function onVersionChange(getVersion: () => number, callback: () => void): void {
  let lastVersion = getVersion();

  $effect(() => {
    if (getVersion() !== lastVersion) callback();
    lastVersion = getVersion();
  });
}
