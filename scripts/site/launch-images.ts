import type { Plugin } from 'vite';
import { appIcon } from '../art/app-icon.ts';
import { make } from '../art/make.ts';
import { manifest } from './manifest.ts';

/** Upright, in CSS pixels. iOS shows a launch image only if it has exactly the screen's size. */
type Screen = [width: number, height: number, ratio: number];

// To stay within 28 files, the first iPhone SE (320×568) and the 10.5-inch iPads (834×1112) have none.
const PHONES: Screen[] = [
  [375, 667, 2], // 6s to 8, later SEs
  [414, 736, 3], // 6s Plus to 8 Plus
  [375, 812, 3], // X, XS, 11 Pro, minis
  [390, 844, 3], // 12 to 14, 16e
  [393, 852, 3], // 14 Pro, 15, 16
  [402, 874, 3], // 16 Pro, 17, 17 and 18 Pro
  [414, 896, 2], // XR, 11
  [414, 896, 3], // XS Max, 11 Pro Max
  [420, 912, 3], // Air
  [428, 926, 3], // 12 and 13 Pro Max, 14 Plus
  [430, 932, 3], // 14 and 15 Pro Max, 15 and 16 Plus
  [440, 956, 3], // 16 to 18 Pro Max
];
const TABLETS: Screen[] = [
  [768, 1024, 2], // 9.7-inch, 7.9-inch mini
  [810, 1080, 2], // 10.2-inch
  [744, 1133, 2], // 8.3-inch mini
  [820, 1180, 2], // 10.9-inch and 11-inch iPad and Air
  [834, 1194, 2], // 11-inch Pro before M4
  [834, 1210, 2], // 11-inch Pro
  [1024, 1366, 2], // 12.9-inch Pro, 13-inch Air
  [1032, 1376, 2], // 13-inch Pro
];
const ICON_SIDE = 128;

interface LaunchImage {
  fileName: string;
  media: string;
  width: number;
  height: number;
  ratio: number;
}

/** Each link costs the first board bytes, so it names no more than tells its screen from the others. */
function describeImage([short, long, ratio]: Screen, orientation: 'portrait' | 'landscape'): LaunchImage {
  const shared = PHONES.filter(([, height]) => height === long).length > 1;
  // iOS gives `device-height` as the long side, whichever way it is held.
  const density = shared ? ` and (-webkit-device-pixel-ratio:${ratio})` : '';
  const [width, height] = orientation === 'portrait' ? [short, long] : [long, short];
  return {
    fileName: `launch/${orientation}${shared ? ratio : ''}-${long}.png`,
    media: `(device-height:${long}px)${density} and (orientation:${orientation})`,
    width,
    height,
    ratio,
  };
}

function draw({ width, height }: LaunchImage): string {
  const [x, y] = [width, height].map((side) => Math.round((side - ICON_SIDE) / 2));
  const icon = appIcon().replace(
    '<svg ',
    `<svg x="${x}" y="${y}" width="${ICON_SIDE}" height="${ICON_SIDE}" `,
  );
  const ground = `<rect width="${width}" height="${height}" fill="${manifest.theme_color}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${ground}${icon}</svg>`;
}

/** What an installed app shows on iOS while it starts, in place of a blank screen. */
export function launchImages(): Plugin {
  const images = [
    ...[...PHONES, ...TABLETS].map((screen) => describeImage(screen, 'portrait')),
    ...TABLETS.map((screen) => describeImage(screen, 'landscape')),
  ];
  const tags = [
    // iOS ignores the links without this, whatever the manifest says.
    '<meta name="apple-mobile-web-app-capable" content="yes" />',
    ...images.map(
      ({ fileName, media }) => `<link rel="apple-touch-startup-image" href="${fileName}" media="${media}">`,
    ),
  ];
  return {
    name: 'lianlian:launch-images',
    apply: 'build',
    transformIndexHtml: (html) => html.replace('</head>', `${tags.join('')}</head>`),
    generateBundle(): void {
      for (const image of images) {
        const source = make({ draw: () => draw(image), pixels: image.width * image.ratio });
        this.emitFile({ type: 'asset', fileName: image.fileName, source });
      }
    },
  };
}
