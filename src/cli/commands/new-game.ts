import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Command } from 'commander';
import { capitalised, quoted } from '../../common/words.js';
import { PACKAGE_ROOT } from '../../support/package.js';

/** The game that is copied. Its id and title are replaced wherever they stand. */
const STARTER = {
  folder: new URL('examples/games/my-game/', PACKAGE_ROOT),
  files: ['package.json', 'tsconfig.json', 'game.js', 'game.test.js', 'rules.md'],
  names: /my-game|My Game/g,
};

/** `Café Wars` and `cafeWars` both give `cafe` and `wars`. */
function wordsOf(name: string): string[] {
  const plain = name.normalize('NFKD').replaceAll(/[\p{M}'’]/gu, '');
  return (
    plain
      .replaceAll(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? []
  );
}

/** A game cannot import a global install, so it gets a link to it, as `npm link` would make. */
async function linkUnlessInstalled(folder: string): Promise<void> {
  const { resolve: resolvePackage } = await import('import-meta-resolve');
  try {
    resolvePackage('meeplehall/engine', pathToFileURL(join(folder, 'game.js')).href);
  } catch {
    mkdirSync(join(folder, 'node_modules'), { recursive: true });
    symlinkSync(fileURLToPath(PACKAGE_ROOT), join(folder, 'node_modules/meeplehall'), 'junction');
  }
}

async function newGame(folder: string): Promise<void> {
  const { builtIn } = await import('../../rules/built-in.js');
  const { MAX_ID_LENGTH } = await import('../../rules/definition.js');
  const words = wordsOf(basename(resolve(folder)));
  const id = words.join('-');
  const title = words.map(capitalised).join(' ');
  if (id === '' || id.length > MAX_ID_LENGTH) {
    throw new Error(
      `The folder's name becomes the game's id. Give it 1 to ${MAX_ID_LENGTH} Latin letters, digits and hyphens.`,
    );
  }
  if (builtIn.find(id)) throw new Error(`${id} is a built-in game. Choose another name.`);
  const taken = STARTER.files.find((file) => existsSync(join(folder, file)));
  if (taken) throw new Error(`${join(folder, taken)} exists already. Choose a new folder.`);

  mkdirSync(folder, { recursive: true });
  for (const file of STARTER.files) {
    const text = readFileSync(new URL(file, STARTER.folder), 'utf8');
    const named = text.replaceAll(STARTER.names, (name) => (name === 'my-game' ? id : title));
    writeFileSync(join(folder, file), named);
  }
  await linkUnlessInstalled(folder);
  const path = isAbsolute(folder) || /^\.\.?(\/|$)/.test(folder) ? folder : `./${folder}`;
  const typed = /^[\w./-]+$/.test(path) ? path : quoted(path);
  console.log(`Wrote ${title} to ${path}. Its rules are in game.js. Next:

  npx meeplehall check-game ${typed}
  GAMES=${typed} npx meeplehall serve`);
}

export function register(program: Command): void {
  program
    .command('new-game')
    .description('write a small working game with its test, to make your own from')
    .argument('<folder>', "a new folder, whose name becomes the game's id")
    .action(newGame);
}
