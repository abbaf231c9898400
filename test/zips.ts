import {
  BlobWriter,
  Uint8ArrayReader,
  ZipWriter,
  type ZipWriterAddDataOptions,
} from '@zip.js/zip.js/lib/zip-core.js';

export type Files = Record<string, Uint8Array | string>;

export async function zipOf(files: Files, options: ZipWriterAddDataOptions = {}) {
  const zip = new ZipWriter(new BlobWriter(), { useUnicodeFileNames: false });
  for (const [path, content] of Object.entries(files))
    await zip.add(
      path,
      path.endsWith('/') ? undefined : new Uint8ArrayReader(Uint8Array.from(Buffer.from(content))),
      options,
    );
  return Buffer.from(await (await zip.close()).arrayBuffer());
}
