import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { chromium } from 'playwright-core';

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);
export const DESKTOP = { width: 1366, height: 860 };
export const PHONE = { width: 390, height: 800 };

const executablePath =
  process.env.CHROMIUM ??
  ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));

/** The options of a tap test that needs a browser. */
export const inBrowser = { skip: !executablePath && 'Chromium is not installed', timeout: 600_000 };

export async function openBrowser(t) {
  const args = ['--disable-gpu', '--disable-background-networking'];
  const browser = await chromium.launch({ executablePath, args });
  t.teardown(() => browser.close());
  return browser;
}

/**
 * A page with storage of its own, signed in as `player` if one is given. Its `faults` gather
 * uncaught errors, breaches of the content security policy, and requests to other origins.
 */
export async function visit(browser, url, { player, ...options } = {}) {
  const settings = { baseURL: url, viewport: DESKTOP, reducedMotion: 'reduce', ...options };
  const page = await (await browser.newContext(settings)).newPage();
  const faults = [];
  page.setDefaultTimeout(PATIENCE_MS);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (line) => /Content.Security/i.test(line.text()) && faults.push(line.text()));
  page.on('request', (sent) => {
    if (/^https?:/.test(sent.url()) && !sent.url().startsWith(url)) faults.push(sent.url());
  });
  if (player) {
    await page.goto('/account');
    await page.getByLabel('Token').fill(player.token);
    await page.getByRole('button', { name: 'Sign in' }).click();
    await page.getByRole('button', { name: 'Sign out' }).waitFor();
  }
  return Object.assign(page, { faults });
}

/** Waits until the table shows this entry, and is ready for a move. */
export function shows(page, seq) {
  return page.locator(`.table[data-seq="${seq}"][aria-busy="false"]`).waitFor();
}

export function assertNoFaults(...pages) {
  assert.deepEqual(
    pages.flatMap(({ faults }) => faults.splice(0)),
    [],
  );
}

export function overflow(page) {
  return page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth);
}

function withData(page, name, value) {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return page.locator(`[data-${name}=${JSON.stringify(text)}]`);
}

/** A square is clicked near its corner, since a piece may stand in the middle. */
async function clickTarget(page, id) {
  const target = withData(page, 'target', id).first();
  const isSquare = await target.evaluate((node) => node.parentElement.matches('.square'));
  await target.click(isSquare ? { position: { x: 2, y: 2 } } : {});
}

async function clickButton(page, { move, label }) {
  const button = withData(page, 'move', move);
  for (const list of await page.locator('.move-list').all()) {
    if (await button.isVisible()) break;
    if ((await list.getAttribute('open')) === null) await list.locator('summary').click();
    await list.getByRole('searchbox').fill(label);
  }
  await button.click();
}

async function fillForm(page, form, { move, label, targets }) {
  const element = withData(page, 'form', form.move).first();
  for (const id of targets) if (!(await element.isVisible())) await clickTarget(page, id);
  if (await element.evaluate((node) => node.tagName === 'BUTTON')) await element.click();
  const examples = element.getByLabel('Start from');
  const [[field, schema] = []] = Object.entries(form.fields);
  if (await examples.isVisible()) {
    await examples.selectOption({ label });
  } else if (schema?.type === 'integer') {
    await element.getByRole('spinbutton').first().fill(String(move[field]));
  } else if (schema?.uniqueItems) {
    for (const [index, item] of schema.items.enum.entries()) {
      const box = element.getByRole('checkbox').nth(index);
      if (!move[field].includes(item) || (await box.isChecked())) continue;
      const onTable = withData(page, 'target', String(item));
      await ((await onTable.isVisible()) ? onTable : box).click();
    }
  }
  await element.locator('.primary').click();
}

/** Makes one of a view's listed moves as a player would: on the table, then by form or button. */
export async function clickMove(page, view, legal) {
  const form = view.moveForms.find(({ move }) =>
    Object.entries(move).every(([key, value]) => isDeepStrictEqual(value, legal.move[key])),
  );
  if (form) return fillForm(page, form, legal);
  for (const id of legal.targets) await clickTarget(page, id);
  // The last click either makes the move, or stays pressed while the table asks which is meant.
  const last = withData(page, 'target', legal.targets.at(-1) ?? '');
  const isAsked = await last.and(page.getByRole('button', { pressed: true })).count();
  if (isAsked || legal.targets.length === 0) await clickButton(page, legal);
}
