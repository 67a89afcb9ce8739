import express, { type RequestHandler, Router } from 'express';
import { EXAMPLES_FOLDER, PAGES_FOLDER } from '../../console/files';
import { REPORT_SCRIPT_SOURCE } from '../../report/script';

/** Nothing loads from elsewhere. The framed report inherits this, so its script is let through. */
const POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  'img-src data:',
  'font-src data:',
  `script-src 'self' ${REPORT_SCRIPT_SOURCE}`,
  'frame-src blob:',
].join('; ');

const HEADERS = { 'Content-Security-Policy': POLICY, 'X-Frame-Options': 'DENY' };

function file(root: string, name: string): RequestHandler {
  return (_request, response) => response.sendFile(name, { root, headers: HEADERS });
}

const onlyForBrowsers: RequestHandler = (request, _response, next) => {
  const isPageView = request.accepts('json', 'html') === 'html' && !request.query.query;
  next(isPageView ? undefined : 'route');
};

/** The console and the explorer. They hold no data, and get all of it through the API. */
export function pages(): Router {
  return Router()
    .get('/', file(PAGES_FOLDER, 'console.html'))
    .get('/graphql', onlyForBrowsers, file(PAGES_FOLDER, 'explorer.html'))
    .get('/assets/hiring.csv', file(EXAMPLES_FOLDER, 'hiring.csv'))
    .use(
      '/assets',
      express.static(PAGES_FOLDER, { setHeaders: (response) => response.set(HEADERS) }),
    );
}
