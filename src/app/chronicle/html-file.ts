import signFont from '@fontsource/big-shoulders-stencil-display/files/big-shoulders-stencil-display-latin-800-normal.woff2?url';
import { render, type VNode } from 'preact';
import { language } from '../../ui/translate';
import styles from './chronicle.css?inline';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";

/** Draws into a loose element and reads it back, so that the browser does all the escaping. */
export function drawn(node: VNode): Element {
  const holder = document.createElement('div');
  render(node, holder);
  return holder.firstElementChild ?? holder;
}

export function base64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

/** The sign font as a rule that needs no file. Without it the page falls back to a narrow system font. */
export async function embeddedFont(): Promise<string> {
  try {
    const bytes = async (): Promise<Uint8Array> => new Uint8Array(await (await fetch(signFont)).arrayBuffer());
    const url = signFont.startsWith('data:') ? signFont : `data:font/woff2;base64,${base64(await bytes())}`;
    return `@font-face{font-family:"Big Shoulders Stencil Display";font-weight:800;src:url(${url})}`;
  } catch {
    return '';
  }
}

/** One file with no script and no link to anything. */
export function htmlFile(title: string, page: VNode, font: string): string {
  const { code, rightToLeft } = language.value;
  return `<!doctype html>
<html lang="${code}" dir="${rightToLeft ? 'rtl' : 'ltr'}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
${Object.assign(document.createElement('title'), { textContent: title }).outerHTML}
<style>${font}body{margin:0}@media screen{body{background:#14130f;font-size:18px}}${styles}</style>
</head>
<body><main>${drawn(page).outerHTML}</main></body>
</html>
`;
}
