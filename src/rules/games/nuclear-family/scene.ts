import { ascending, capitalised, counted, listed, seatName } from '../../engine/index.js';
import type { Area, Card, Colour, Piece, Scene, Viewer } from '../../engine/index.js';
import { environmentWithId, geneWithId, modifiersText, signed, traitsText } from './cards.js';
import type { Trait } from './cards.js';
import type { GeneCard, Seen } from './schemas.js';
import { ROUNDS } from './state.js';

type Player = Seen['seats'][number];

const TRAIT_LOOKS: Record<Trait, { colour: Colour; icon: string }> = {
  speed: { colour: 'yellow', icon: '🏃' },
  toughness: { colour: 'green', icon: '🧱' },
  wit: { colour: 'blue', icon: '🧩' },
  battle: { colour: 'red', icon: '⚔️' },
  diplomacy: { colour: 'purple', icon: '🤝' },
};

function geneCard({ id, name, modifiers }: GeneCard): Card {
  return { id, label: name, icon: geneWithId(id).icon, note: modifiersText(modifiers) };
}

function environments(seen: Seen): Area {
  const cards = seen.environments.map(({ id, name, traits, between }, index): Card => {
    const parts = [traitsText(traits)];
    if (between) parts.push(`Seats ${listed(between)}`);
    if (seen.contest !== null && index < seen.contest) parts.push('done');
    if (index === seen.contest) parts.push('now');
    return { id, label: name, icon: environmentWithId(id).icon, note: parts.join(', ') };
  });
  return { kind: 'row', id: 'environments', title: 'Environments, in order', cards };
}

function traitChoice(seen: Seen): Area[] {
  const faced = seen.contest === null ? undefined : seen.environments[seen.contest];
  if (!faced) return [];
  const cards = faced.traits.map((trait): Card => {
    return { id: `trait-${trait}`, label: capitalised(trait), ...TRAIT_LOOKS[trait] };
  });
  const note = 'two dice plus modifiers; each gene used gets +1 for a win, -1 for a loss';
  return [{ kind: 'row', id: 'traits', title: `Traits for ${faced.name}`, note, cards }];
}

function markers(id: string, { tokens, cubes }: Player['template'][number]): Piece[] {
  const pieces = ascending([...new Set(cubes)]).map((seat): Piece => {
    const count = cubes.filter((owner) => owner === seat).length;
    return {
      id: `${id}-cubes-${seat}`,
      label: `${seatName(seat)} cube`,
      seat,
      shape: 'cube',
      count,
    };
  });
  if (tokens === 0) return pieces;
  const icon = signed(tokens);
  const colour = tokens > 0 ? 'green' : 'red';
  return [{ id: `${id}-tokens`, label: `tokens ${icon}`, icon, colour, shape: 'disc' }, ...pieces];
}

function template(player: Player, seat: number): Area {
  const cards = player.template.map((slot, index): Card => {
    const id = `slot-${seat}-${index + 1}`;
    const label = `${index + 1} ${slot.gene.name}`;
    return { ...geneCard(slot.gene), id, label, pieces: markers(id, slot) };
  });
  const totals = modifiersText(player.modifiers);
  const note = `${counted(player.score, 'cube')} in play${totals ? `; in all ${totals}` : ''}`;
  return { kind: 'row', id: `template-${seat}`, title: seatName(seat), seat, note, cards };
}

function knownHand({ hand }: Player, seat: number, viewer: Viewer): Area[] {
  if (!hand) return [];
  const cards = hand.map(geneCard);
  if (seat === viewer) return [{ kind: 'hand', id: 'hand', title: 'Your hand', seat, cards }];
  return [
    {
      kind: 'row',
      id: `hand-${seat}`,
      title: `Passed on, now with ${seatName(seat)}`,
      seat,
      cards,
    },
  ];
}

export function scene(seen: Seen, viewer: Viewer): Scene {
  const goal = 'Score a cube when a neighbour copies your gene: lead it by 2 tokens in that slot.';
  return {
    headline: seen.round === 0 ? 'The draft' : `Round ${seen.round} of ${ROUNDS}: ${seen.phase}`,
    areas: [
      { kind: 'notes', id: 'goal', title: 'Goal', lines: [goal] },
      environments(seen),
      ...traitChoice(seen),
      ...seen.seats.map(template),
      ...seen.seats.flatMap((player, seat) => knownHand(player, seat, viewer)),
    ],
  };
}
