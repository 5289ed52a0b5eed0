import type { Extent, Path, Position } from "../geometry/parts.ts";

/** Encodes `paths` as doubles: for each path, its position count and then each x and y after `transform`. */
export function packPaths(paths: Path[], transform: (position: Position) => Position): Buffer {
  const bytes = Buffer.allocUnsafe(8 * paths.reduce((sum, path) => sum + 1 + 2 * path.length, 0));
  let offset = 0;

  for (const path of paths) {
    offset = bytes.writeDoubleLE(path.length, offset);

    for (const position of path) {
      const [x, y] = transform(position);
      offset = bytes.writeDoubleLE(y, bytes.writeDoubleLE(x, offset));
    }
  }

  return bytes;
}

/** Returns the Cohen-Sutherland outcode: one bit for each side of `box` that the position is outside of. */
function getOutcode(x: number, y: number, box: Extent): number {
  return (x < box[0] ? 1 : 0) | (y < box[1] ? 2 : 0) | (x > box[2] ? 4 : 0) | (y > box[3] ? 8 : 0);
}

/**
 * Decodes paths for rendering in `box`. Omits positions within `minDistance` of the previous one, and the interior
 * positions of each run that stays outside the same sides of `box`.
 */
export function unpackPaths(bytes: Buffer, box: Extent, minDistance: number): Path[] {
  const doubles = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const readDouble = (offset: number): number => doubles.getFloat64(offset, true);
  const paths: Path[] = [];

  for (let offset = 0; offset < bytes.length;) {
    const end = offset + 8 + 16 * readDouble(offset);
    const path: Path = [];
    let [lastX, lastY, lastOutcode] = [Infinity, Infinity, 0];

    for (offset += 8; offset < end; offset += 16) {
      const x = readDouble(offset);
      const y = readDouble(offset + 8);
      const outcode = getOutcode(x, y, box);

      if (offset + 16 < end) {
        if (Math.abs(x - lastX) < minDistance && Math.abs(y - lastY) < minDistance) continue;
        if (
          outcode !== 0 &&
          outcode === lastOutcode &&
          outcode === getOutcode(readDouble(offset + 16), readDouble(offset + 24), box)
        )
          continue;
      }

      path.push([x, y]);
      [lastX, lastY, lastOutcode] = [x, y, outcode];
    }

    paths.push(path);
  }

  return paths;
}
