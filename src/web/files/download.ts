const TYPES = {
  json: 'application/json',
  zip: 'application/zip',
  yaml: 'application/yaml',
  csv: 'text/csv',
  md: 'text/markdown',
} as const;

const KEPT_FOR_MS = 60_000;

/** Hands the browser a file to save, under a name that every file system takes. */
export function download(name: string, extension: keyof typeof TYPES, content: string | Blob): void {
  const stem = name
    .replaceAll(/[\s\p{Cc}<>:"/\\|?*]+/gu, ' ')
    .replace(/^[\s.]+/, '')
    .trim();
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type: TYPES[extension] }));
  link.download = `${stem || 'rollunder'}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_FOR_MS);
}
