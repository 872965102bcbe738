import { at, type Viewer } from '../../engine/index.js';
import { environmentWithId, geneWithId, type Modifiers } from './cards.js';
import type { GeneCard, Seen } from './schemas.js';
import { between, modifier, scores, type Frame, type Slot, type State } from './state.js';

function geneCard(id: string): GeneCard {
  const { name, modifiers } = geneWithId(id);
  return { id, name, modifiers: { ...modifiers } };
}

function totals(template: readonly Slot[]): Modifiers {
  return {
    speed: modifier(template, 'speed'),
    toughness: modifier(template, 'toughness'),
    wit: modifier(template, 'wit'),
    battle: modifier(template, 'battle'),
    diplomacy: modifier(template, 'diplomacy'),
  };
}

/** A hand moves one seat to the left for each pick. */
function hasHeld({ templates }: State, viewer: Viewer, holder: number): boolean {
  if (viewer === null) return false;
  const seatsToTheLeft = (holder - viewer + templates.length) % templates.length;
  return seatsToTheLeft <= at(templates, viewer).length;
}

export function view(state: State, viewer: Viewer, frame: Frame | null): Seen {
  const cubes = scores(state);
  const drafting = state.round === 0;
  return {
    round: state.round,
    phase: frame === null ? 'over' : drafting ? 'draft' : 'contests',
    seat: viewer,
    start: state.start,
    contest: frame?.kind === 'adapt' ? frame.index : null,
    environments: state.environments.map((id, index) => {
      const { name, traits } = environmentWithId(id);
      return { id, name, traits: [...traits], between: drafting ? null : between(state, index) };
    }),
    geneDeckSize: state.geneDeck.length,
    environmentDeckSize: state.environmentDeck.length,
    seats: state.templates.map((template, seat) => ({
      handSize: at(state.hands, seat).length,
      hand: drafting && hasHeld(state, viewer, seat) ? at(state.hands, seat).map(geneCard) : null,
      template: template.map((slot) => ({
        gene: geneCard(slot.gene),
        tokens: slot.tokens,
        cubes: [...slot.cubes],
      })),
      modifiers: totals(template),
      score: at(cubes, seat),
    })),
  };
}
