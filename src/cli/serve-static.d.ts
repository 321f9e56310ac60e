declare module 'serve-static' {
  import type { IncomingMessage, ServerResponse } from 'node:http';

  export default function serveStatic(
    folder: string,
    options: { extensions: string[]; fallthrough: boolean; redirect: boolean },
  ): (
    request: IncomingMessage,
    response: ServerResponse,
    next: (error?: { status?: number; headers?: Record<string, string> }) => void,
  ) => void;
}
