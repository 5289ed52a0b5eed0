// Preloaded into a server under test. It replies to any IPC message with the CPU time of all threads and the peak RSS.
process.on("message", () => {
  const { user, system } = process.cpuUsage();
  process.send?.({ microseconds: user + system, peakKb: process.resourceUsage().maxRSS });
});
