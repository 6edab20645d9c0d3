export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export const formatCount = (count: number): string => count.toLocaleString('en');

export const formatPercent = (share: number): string => `${Math.round(share * 100)}%`;

export function formatBytes(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 2 ** 10)} KiB` : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}
