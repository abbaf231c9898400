import { configure } from '@zip.js/zip.js/lib/zip-core.js';
import type { Bytes } from '../../../table/picture-store.ts';

// With its usual pool, a few slow downloads would hold up every other zip.
configure({ useWebWorkers: false, maxWorkers: 1000 });

/** What `fill` writes, no faster than it is read. Throws what `fill` throws, and stops it if the reader stops. */
export async function* writtenBy(fill: (into: WritableStream) => Promise<unknown>): AsyncGenerator<Bytes> {
  const { readable, writable } = new TransformStream<Bytes, Bytes>();
  const reader = readable.getReader();
  const filling = fill(writable);
  filling.catch(() => reader.cancel()).catch(() => {});
  try {
    for (let next; !(next = await reader.read()).done;) yield next.value;
    await filling;
  } finally {
    await reader.cancel().catch(() => {});
  }
}

export function streamOf(pieces: AsyncGenerator<string>): ReadableStream<Uint8Array> {
  const encoder = new TextEncoder();
  return new ReadableStream({
    async pull(controller) {
      const next = await pieces.next();
      if (next.done) controller.close();
      else controller.enqueue(encoder.encode(next.value));
    },
  });
}
