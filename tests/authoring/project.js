import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '../support/database.js';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** An author's folder. */
export class Project {
  folder = scratchFolder();

  /** With this checkout as its Meeplehall, and Node's types. */
  static linked() {
    const project = new Project();
    mkdirSync(project.path('node_modules'));
    symlinkSync(root, project.path('node_modules/meeplehall'));
    symlinkSync(join(root, 'node_modules/@types'), project.path('node_modules/@types'));
    return project;
  }

  path(file) {
    return join(this.folder, file);
  }

  read(file) {
    return readFileSync(this.path(file), 'utf8');
  }

  write(file, text) {
    writeFileSync(this.path(file), text);
  }

  replace(file, before, after) {
    const text = this.read(file);
    if (!text.includes(before)) throw new Error(`${file} lacks ${before}`);
    this.write(file, text.replace(before, after));
  }

  run(program, args, env = {}) {
    const options = { cwd: this.folder, env: { ...process.env, ...env } };
    return new Promise((resolve) =>
      execFile(program, args, options, (error, stdout, stderr) =>
        resolve({ code: error ? error.code : 0, stdout, stderr }),
      ),
    );
  }

  meeplehall(...args) {
    return this.run(process.execPath, [join(root, 'dist/cli/main.js'), ...args]);
  }

  test(game) {
    return this.run(process.execPath, ['--test', '--test-reporter=tap', `${game}/game.test.js`]);
  }

  typecheck(game) {
    return this.run(process.execPath, [join(root, 'node_modules/typescript/bin/tsc'), '-p', game]);
  }
}
