import { pathToFileURL } from 'node:url';
import { describeWithBrowser, launchBrowser, watchedPage } from '../support/browser';
import { scratchFile } from '../support/files';
import { HOSTILE, hostileAudit, rendered } from './samples';

describeWithBrowser('a report with every section and hostile names, in Chromium', () => {
  let browser, result, url, page, errors, requests;

  beforeAll(async () => {
    [browser, result] = await Promise.all([launchBrowser(), hostileAudit()]);
    url = pathToFileURL(scratchFile('report.html', await rendered(result, 'html'))).href;
    ({ page, errors, requests } = await watchedPage(browser));
    await page.goto(url);
  });
  afterAll(() => browser?.close());

  it('makes no request and no console error', () => {
    expect(requests).toEqual([url]);
    expect(errors).toEqual([]);
  });

  it('keeps names as text, in tables and in charts', async () => {
    expect(await page.evaluate('window.ran')).toBeUndefined();
    expect(await page.locator('img, b, i, u, s, #injected').count()).toBe(0);
    expect(await page.locator('script').count()).toBe(1);
    expect(await page.title()).toContain('</title><script>ran=1</script>');

    const names = HOSTILE.with(4, '\\u001b[2J\\u009b31m\\u0007\\u202eevil');
    expect(await page.locator('td').allTextContents()).toEqual(expect.arrayContaining(names));
    const chart = (await page.locator('svg').first().textContent()).replace(/[\s\u2060]/g, '');
    for (const name of names) expect(chart).toContain(name.replace(/\s/g, ''));
  });

  it('draws a picture for each section', async () => {
    const titles = (await page.locator('figure:has(svg path) figcaption').allTextContents()).join(
      '\n',
    );
    for (const picture of [
      /rate of each group/,
      /Gap to/,
      /rate by .* × sex/,
      /Mean absolute error/,
      /By actual/,
      /F1 against accuracy/,
      /F1 against the test decision/,
      /The share of/,
      /against <s>rival/,
      /at each threshold/,
      /ROC/,
      /Calibration/,
      /is fairer/,
      /worst slices/,
      /gap to/,
      /Impact ratio/,
      /How well the features/,
      /Decision against outcome/,
    ]) {
      expect(titles).toMatch(picture);
    }
  });

  it('filters the conditional tests by words and by decision', async () => {
    const tests = page.locator('#conditional-tests');
    const shown = () => tests.locator('.long tbody tr:visible').count();
    const matching = result.conditionalTests.filter(({ conditions }) =>
      conditions.some(({ value }) => value === HOSTILE[0]),
    );
    expect(await shown()).toBe(result.conditionalTests.length);
    await tests.getByRole('searchbox').fill('ONERROR');
    expect(await shown()).toBe(matching.length);
    await tests.getByRole('searchbox').fill('');
    await tests.getByRole('combobox').selectOption('Mismatch');
    const rejected = result.conditionalTests.filter(({ decision }) => decision === 'REJECT');
    expect(await shown()).toBe(rejected.length);
  });

  it('fits a phone', async () => {
    await page.setViewportSize({ width: 360, height: 700 });
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  });

  it('prints whole: the specification unfolds, and no table is wider than the paper', async () => {
    await page.pdf({ format: 'A4' });
    expect(await page.locator('details pre').isVisible()).toBe(true);
    await page.emulateMedia({ media: 'print' });
    await page.setViewportSize({ width: 688, height: 1000 });
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(688);
    // Readers' fonts differ, and few are wider than this one.
    await page.evaluate(`document.documentElement.style.fontFamily = 'DejaVu Sans, Verdana'`);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(688);
  });
});
