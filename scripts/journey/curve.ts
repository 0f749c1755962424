const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [960, 400, 50, 40, 360];
const GRID_STEP = 100;

/** A chart of every level's looks, with a band for each chapter. */
export function drawCurve(looks: readonly number[], chapters: readonly string[]): string {
  const highest = GRID_STEP * Math.ceil(Math.max(...looks) / GRID_STEP);
  const band = (WIDTH - LEFT - 10) / chapters.length;
  const x = (index: number): string =>
    (LEFT + ((index + 0.5) * band * chapters.length) / looks.length).toFixed(1);
  const y = (value: number): number => Math.round(BOTTOM - ((BOTTOM - TOP) * value) / highest);
  const grid = Array.from({ length: highest / GRID_STEP + 1 }, (_, step) => step * GRID_STEP);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="15">`,
    '<title>The difficulty of each Journey level</title>',
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    `<text x="${LEFT}" y="24">Tiles that the careless player looks at, levels 1 to ${looks.length}</text>`,
    ...chapters.flatMap((name, index) => [
      `<rect x="${LEFT + index * band}" y="${TOP}" width="${band}" height="${BOTTOM - TOP}" fill="${index % 2 ? '#fff' : '#edf5f0'}"/>`,
      `<text x="${LEFT + (index + 0.5) * band}" y="${BOTTOM + 24}" text-anchor="middle">${name}</text>`,
    ]),
    ...grid.flatMap((value) => [
      `<path d="M${LEFT} ${y(value)}H${WIDTH - 10}" stroke="#ccd6d0"/>`,
      `<text x="${LEFT - 8}" y="${y(value) + 5}" text-anchor="end">${value}</text>`,
    ]),
    `<polyline points="${looks.map((value, index) => `${x(index)},${y(value)}`).join(' ')}" fill="none" stroke="#17694f" stroke-width="2.5" stroke-linejoin="round"/>`,
    '</svg>\n',
  ].join('\n');
}
