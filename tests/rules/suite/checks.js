import assert from 'node:assert/strict';
import { canonicalJson } from '#src/common/json.js';
import { judge } from '#src/rules/engine/runtime/legality.js';
import { Perspective } from '#src/rules/engine/runtime/perspective.js';
import { FastRandom } from '#src/rules/engine/random.js';
import { Refusal } from '#src/rules/engine/refusal.js';
import { resample } from '#src/rules/engine/runtime/resample.js';
import { sceneIds } from '#src/rules/engine/scene.js';
import { malformed, neighbours } from './near-misses.js';

const BROKEN_WORDS = /undefined|NaN|\[object /;

export function viewers({ seats }) {
  return [null, ...Array.from({ length: seats }, (_, seat) => seat)];
}

export function some(items, count, random) {
  return random.shuffle([...items]).slice(0, count);
}

function verdict(game, position, seat, move) {
  try {
    return judge(game, position, seat, move);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    assert.doesNotMatch(error.message, /\[object /);
    return { refused: error.code, message: error.message };
  }
}

export function checkWords(text) {
  assert.ok(text.length > 0, 'text is empty');
  assert.doesNotMatch(text, BROKEN_WORDS);
}

export function checkFits(validate, value) {
  if (validate(JSON.parse(JSON.stringify(value)))) return;
  assert.fail(`${JSON.stringify(value)} does not fit: ${JSON.stringify(validate.errors)}`);
}

/** Views fit their schema, and their labels, scene and text are whole. */
export function checkViews({ game }, { position }, schemas) {
  for (const viewer of viewers(position)) {
    const view = new Perspective(game, position, viewer);
    checkFits(schemas.state, view.state);
    checkWords(view.text);
    const ids = sceneIds(view.scene);
    const repeated = ids.filter((id, index) => ids.indexOf(id) !== index);
    assert.deepEqual(repeated, [], 'ids stand twice in the scene');
    const labels = view.legalMoves.map(({ label }) => label);
    assert.equal(new Set(labels).size, labels.length, `labels repeat: ${labels.join(' | ')}`);
    for (const { move, label, targets } of view.legalMoves) {
      checkFits(schemas.move, move);
      checkWords(label);
      for (const target of targets)
        assert.ok(ids.includes(target), `${target} is not in the scene`);
    }
    for (const form of view.moveForms) checkWords(form.label);
  }
}

/** Listed moves are accepted as they stand, unlisted ones refused, and judging changes nothing. */
export function checkLegality({ game, referee }, progress, known, random) {
  const { position } = progress;
  const before = canonicalJson(progress);
  const views = viewers(position).map((viewer) => new Perspective(game, position, viewer));
  const everyMove = views.flatMap((view) => view.legalMoves.map(({ move }) => move));
  assert.deepEqual(views[0].legalMoves, [], 'a spectator has moves');
  for (const { seat, legalMoves, legalMovesComplete } of views.slice(1)) {
    const answers = legalMoves.some(({ optional }) => !optional);
    assert.equal(answers, position.toMove.includes(seat), `Seat ${seat}: toMove and moves differ`);
    for (const { move, optional } of some(legalMoves, 40, random)) {
      const sent = JSON.parse(JSON.stringify(move));
      assert.deepEqual(verdict(game, position, seat, sent), { move: sent, optional });
    }
    const listed = new Set(legalMoves.map(({ move }) => canonicalJson(move)));
    for (const move of some(everyMove, 4, random)) {
      for (const sent of malformed(move)) {
        assert.ok(verdict(game, position, seat, sent).refused, `${canonicalJson(sent)} was taken`);
      }
      for (const sent of [move, ...neighbours(move, known, random)]) {
        const judged = verdict(game, position, seat, sent);
        if (judged.refused) continue;
        const isListed = listed.has(canonicalJson(judged.move));
        assert.ok(isListed || !legalMovesComplete, `${canonicalJson(sent)} is legal but unlisted`);
        referee.act(progress, { kind: 'MOVE', seat, move: sent }, 0);
      }
    }
  }
  assert.equal(canonicalJson(progress), before, 'looking or judging changed the position');
}

/** As the text that would be sent, since the order of keys could tell a secret too. */
function everythingKnown(game, position, viewer, probes) {
  const view = new Perspective(game, position, viewer);
  const { state, legalMoves, legalMovesComplete, moveForms, text, scene, toMove } = view;
  const verdicts =
    viewer === null ? [] : probes.map((move) => verdict(game, position, viewer, move));
  const known = { state, legalMoves, legalMovesComplete, moveForms, text, scene, toMove, verdicts };
  return JSON.stringify(known);
}

/**
 * A viewer can tell no difference between the position and a resample of it.
 * Returns whether any resample had a different state from the true one.
 */
export function checkSecrecy({ game }, { position }, probes, seed) {
  let changed = false;
  for (const viewer of viewers(position)) {
    const other = resample(game, position, viewer, new FastRandom(seed));
    const [seen, truth] = [other, position].map((at) => everythingKnown(game, at, viewer, probes));
    if (seen !== truth) {
      const message = `viewer ${viewer} can tell a resample from the truth`;
      assert.deepEqual(JSON.parse(seen), JSON.parse(truth), message);
      assert.fail(`${message} by the order of keys`);
    }
    assert.deepEqual(
      resample(game, other, viewer, new FastRandom(seed + 1)),
      resample(game, position, viewer, new FastRandom(seed + 1)),
      `a resample for viewer ${viewer} depends on the true secrets`,
    );
    changed ||= canonicalJson(other.state) !== canonicalJson(position.state);
  }
  return changed;
}

/** A resample is a real position: the same seats are asked, and each can go on from it. */
export function checkResamplePlays({ game, referee }, progress, random) {
  const viewer = random.pick(viewers(progress.position));
  const position = resample(game, progress.position, viewer, random);
  for (const seat of position.toMove) {
    const { legalMoves } = new Perspective(game, position, seat);
    const answers = legalMoves.filter(({ optional }) => !optional);
    assert.ok(answers.length > 0, `Seat ${seat} has no move in a resample for ${viewer}`);
    referee.act({ ...progress, position }, { kind: 'MOVE', seat, ...random.pick(answers) }, 0);
  }
}

/** The position is plain JSON, and goes on from a saved copy to the same next entry. */
export function checkSurvivesJson({ referee, entries, standings }, progress) {
  const saved = JSON.parse(JSON.stringify(progress));
  assert.deepEqual(saved, progress, 'the position is not plain JSON');
  const next = entries[progress.seq];
  if (next) assert.deepEqual(referee.replay(saved, next).progress, standings[progress.seq]);
}
