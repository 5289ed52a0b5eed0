const ZOOM_KEY = /Mac|iP/.test(navigator.userAgent) ? "⌘" : "Ctrl";

export const HINTS = {
  point: "Click a spot, or press Enter for the middle",
  box: "Drag a box, or press Enter for the whole view",
  wheel: `Hold ${ZOOM_KEY} and scroll to zoom`,
  touch: "Use two fingers to move the map",
  empty: "Nothing to show yet. Drop a file here to add it",
  crowded: "Zoom in to see every shape",
  streets: "For streets, start the server with --online or --pmtiles",
};
