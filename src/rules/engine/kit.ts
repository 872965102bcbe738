import type {
  Anytime,
  AnytimeRule,
  Decision,
  Defined,
  Floor,
  Game,
  GameTypes,
  OfKind,
  OfType,
  Reaction,
  Rule,
  Sealed,
  Step,
} from './contract.js';

/**
 * The makers of one game's rules. Each takes the kind of frame that it handles and the types of
 * move that it accepts, so that its handlers get exactly those.
 */
export function rulesKit<G extends GameTypes>() {
  type Kind = G['frame']['kind'];
  type Type = G['move']['type'];
  type Made<K> = Rule<G, OfKind<G, K>>;

  // The engine hands a rule only the types of move that it lists, which makes these casts safe.
  return {
    step: <K extends Kind>(_kind: K, run: Step<G, OfKind<G, K>>['run']): Made<K> => ({
      style: 'step',
      run,
    }),
    decision: <K extends Kind, T extends Type>(
      _kind: K,
      moves: readonly T[],
      rule: Decision<G, OfKind<G, K>, OfType<G['move'], T>>,
    ) => ({ style: 'decision', moves, ...rule }) as Made<K>,
    sealed: <K extends Kind, T extends Type>(
      _kind: K,
      moves: readonly T[],
      rule: Sealed<G, OfKind<G, K>, OfType<G['move'], T>>,
    ) => ({ style: 'sealed', moves, ...rule }) as Made<K>,
    reaction: <K extends Kind, T extends Type>(
      _kind: K,
      moves: readonly T[],
      rule: Reaction<G, OfKind<G, K>, OfType<G['move'], T>>,
    ) => ({ style: 'reaction', moves, ...rule }) as Made<K>,
    floor: <K extends Kind, T extends Type>(
      _kind: K,
      moves: readonly T[],
      rule: Floor<G, OfKind<G, K>, OfType<G['move'], T>>,
    ) => ({ style: 'floor', moves, ...rule }) as Made<K>,
    anytime: <T extends Type>(moves: readonly T[], rule: Anytime<G, OfType<G['move'], T>>) =>
      ({ moves, ...rule }) as AnytimeRule<G>,
  };
}

/** Checks a definition against the contract, and keeps its id and types for the catalogue. */
export function defineGame<G extends GameTypes>() {
  return <const Id extends string>(game: Game<G> & { id: Id }): Defined<G, Id> => game;
}
