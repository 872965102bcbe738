// Fails if any dependency, direct or not, is under the GPL or the AGPL, or states no licence.
import { existsSync, readdirSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const { packages } = JSON.parse(readFileSync(new URL('package-lock.json', root), 'utf8'));

/** The first lines of the licence file of a package whose manifest names none. */
function headOfLicence(path) {
  const folder = new URL(`${path}/`, root);
  const name = existsSync(folder) && readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  return name ? readFileSync(new URL(name, folder), 'utf8').slice(0, 200) : '';
}

const isCopyleft = (choice) => /\bA?GPL|GNU (?:Affero )?General/i.test(choice);
for (const [path, { license }] of Object.entries(packages)) {
  const choices = license ? String(license).split(' OR ') : [headOfLicence(path)];
  if (choices.some((choice) => choice !== '' && !isCopyleft(choice))) continue;
  console.error(`${path}: ${choices.join(' or ') || 'no licence'}`);
  process.exitCode = 1;
}
