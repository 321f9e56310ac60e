export interface OutgoingFile {
  name: string;
  type: string;
  text: string;
}

/** A name that every file system takes, whatever was typed. */
export function fileName(title: string, extension: string): string {
  const words =
    title
      .normalize('NFC')
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const stem = Array.from(words.join('-').toLowerCase()).slice(0, 48).join('').replace(/-$/, '');
  return `go-bag-${stem || 'game'}.${extension}`;
}

export function download({ name, type, text }: OutgoingFile): void {
  const url = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** Sends a file by the share sheet, or else as a download. False if the user cancelled: that is no backup. */
export async function sendFile(file: OutgoingFile): Promise<boolean> {
  const asItIs = new File([file.text], file.name, { type: file.type });
  // Android says that it can share JSON and Markdown, and then refuses. It takes the same text as .txt.
  const asText = new File([file.text], `${file.name}.txt`, { type: 'text/plain' });
  const files = [/Android/.test(navigator.userAgent) && file.type !== 'text/html' ? asText : asItIs];
  if (navigator.canShare?.({ files })) {
    try {
      await navigator.share({ files });
      return true;
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return false;
    }
  }
  download(file);
  return true;
}

export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
