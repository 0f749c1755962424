/** From package.json, by way of `define` in vite.config.ts. */
declare const APP_VERSION: string;
