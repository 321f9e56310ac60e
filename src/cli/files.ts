import { type RequestListener, STATUS_CODES } from 'node:http';
import serveStatic from 'serve-static';

/** Looks at the disk for each request, so a new build is served without a restart. */
export function filesIn(folder: string): RequestListener {
  const send = serveStatic(folder, { extensions: ['html'], fallthrough: false, redirect: false });
  return (request, response) => {
    const refuse: Parameters<typeof send>[2] = ({ status = 404, headers } = {}) => {
      if (response.headersSent) return void response.destroy();
      for (const name of response.getHeaderNames()) response.removeHeader(name);
      response.writeHead(status, { ...headers, 'Content-Type': 'text/plain' }).end(STATUS_CODES[status]);
    };
    try {
      send(request, response, refuse);
    } catch {
      // An address that cannot be parsed is thrown, not passed on.
      refuse({ status: 400 });
    }
  };
}
