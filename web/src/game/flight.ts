// The way a disc travels: up its peg, over, and down the other.

export type Point = {
  x: number;
  y: number;
};

/** Where a disc is at each fraction of its flight. */
export type Flight = (fraction: number) => Point;

/** A flight that crosses no lower than `clearance`, in an arch of up to `arch` above that. */
export function flight(from: Point, to: Point, clearance: number, arch: number): Flight {
  const points = [from];
  if (Math.abs(from.x - to.x) > 0.5) {
    const CORNERS = 16;
    const top = Math.min(from.y, clearance);
    // A disc that is already in the air has no need to rise.
    const height = from.y > clearance ? arch : 0;
    for (let corner = 0; corner <= CORNERS; corner++) {
      const angle = (Math.PI * corner) / CORNERS;
      const across = (1 - Math.cos(angle)) / 2;
      const y = mix(top, Math.min(clearance, to.y), across) - height * Math.sin(angle);
      points.push({ x: mix(from.x, to.x, across), y });
    }
  }
  points.push(to);

  const legs = points.slice(1).map((end, index) => {
    const start = points[index] ?? from;
    return { start, end, length: Math.hypot(end.x - start.x, end.y - start.y) };
  });
  const total = legs.reduce((sum, leg) => sum + leg.length, 0);
  return (fraction) => {
    let left = (total * (1 - Math.cos(Math.PI * fraction))) / 2;
    for (const { start, end, length } of legs) {
      const part = left / length;
      if (part < 1) return { x: mix(start.x, end.x, part), y: mix(start.y, end.y, part) };
      left -= length;
    }
    return to;
  };
}

export function mix(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}
