import { decode } from './decode.ts';

self.onmessage = async ({ data }: MessageEvent<Blob>): Promise<void> => {
  const decoded = await decode(data);
  self.postMessage(decoded, { transfer: 'bitmap' in decoded ? [decoded.bitmap] : [] });
};
