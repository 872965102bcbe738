import { listed, quoted } from '../../common/words.js';
import { badLine, type Row } from './spreadsheet.js';

/** A `name` may be only one part of it, if the other part has a column. A `fullName` is whole. */
const ROLES = ['name', 'fullName', 'firstName', 'lastName', 'player', 'bot', 'seeding'] as const;

export type Role = (typeof ROLES)[number];
/** The place of each column that is read, from 0. */
export type Columns = Map<Role, number>;
type Headings = Partial<Record<Role, string[]>>;

/** In lower case, and without spaces or punctuation. */
const HEADINGS: Headings = {
  name: ['name', 'playername', 'player', 'entrant', 'participant'],
  fullName: ['fullname', 'displayname'],
  firstName: ['firstname', 'givenname', 'forename'],
  lastName: ['lastname', 'familyname', 'surname'],
  player: ['playerid', 'accountid'],
  bot: ['bot'],
  seeding: ['seeding', 'seed'],
};

/** These count where none of the above does, once a question's other words are left out. */
const LIKELY_HEADINGS: Headings = {
  name: ['name', 'names', 'players', 'entrants', 'participants', 'nom', 'nombre', 'nome', 'naam'],
  fullName: ['fullname', 'firstandlastname', 'nameandsurname'],
  firstName: [
    'firstname',
    'firstnames',
    'givenname',
    'givennames',
    'vorname',
    'prénom',
    'voornaam',
  ],
  lastName: ['lastname', 'familyname', 'surname', 'nachname', 'apellido', 'apellidos', 'cognome'],
};

const QUESTION_WORDS =
  /\([^()]*\)|\b(?:what|is|your|the|of|please|enter|player|entrant|participant|student|member|attendee)(?:['’]s)?\b/g;
const MENTIONS_NAME = /names?\b/i;
const MOST_LISTED = 20;

function plain(heading: string): string {
  return heading.toLowerCase().replaceAll(/[\s_.:*-]/g, '');
}

function roleOf(heading: string): Role | undefined {
  const text = plain(heading);
  return ROLES.find((role) => HEADINGS[role]?.includes(text));
}

function likelyRoleOf(heading: string): Role | undefined {
  const words = heading.toLowerCase().replaceAll('_', ' ').replaceAll(QUESTION_WORDS, '');
  const text = plain(words.replaceAll('?', ''));
  return ROLES.find((role) => LIKELY_HEADINGS[role]?.includes(text));
}

function isWholeName(role: Role | undefined): boolean {
  return role === 'name' || role === 'fullName';
}

function isAnyName(role: Role | undefined): boolean {
  return isWholeName(role) || role === 'firstName' || role === 'lastName';
}

/** A number gives a place, and never a heading: any cell might hold the same figure. */
function isChosen(heading: string, nameColumn: string): boolean {
  return !/^\d+$/.test(nameColumn) && plain(heading) === plain(nameColumn);
}

/** How much a line looks like the header. A lone cell that is no usual heading may be a title. */
export function headerScore(cells: readonly string[], nameColumn?: string): number {
  const headings = cells.filter((cell) => cell !== '');
  const isWide = headings.length > 1;
  const scoreOf = (heading: string): number => {
    if (nameColumn !== undefined && isChosen(heading, nameColumn)) return 2;
    if (roleOf(heading)) return 1;
    if (likelyRoleOf(heading)) return isWide ? 1 : 0.5;
    return isWide && MENTIONS_NAME.test(heading) ? 0.01 : 0;
  };
  const scored = headings.filter((heading) => scoreOf(heading) > 0);
  if (scored.every((heading) => roleOf(heading) === 'seeding')) return 0;
  return scored.reduce((total, heading) => total + scoreOf(heading), 0);
}

function placesOf({ cells }: Row, fits: (heading: string) => boolean): number[] {
  return cells.flatMap((heading, place) => (heading !== '' && fits(heading) ? [place] : []));
}

function columnsText({ cells }: Row, places: readonly number[]): string {
  const texts = places
    .slice(0, MOST_LISTED)
    .map((place) => `${quoted(cells[place]?.slice(0, 70) ?? '')} (column ${place + 1})`);
  return listed(texts, 'or');
}

/** Asks the organizer to choose among these columns, or among all. */
export function whichName(header: Row, places = placesOf(header, () => true)): Error {
  const problem = `the name could be in ${columnsText(header, places)}; say which with nameColumn (--name-column)`;
  return badLine(header.line, problem);
}

function chosenPlace(header: Row, nameColumn: string): number {
  const headed = placesOf(header, (heading) => isChosen(heading, nameColumn));
  if (headed.length > 1) throw whichName(header, headed);
  const place = headed[0] ?? Number(nameColumn) - 1;
  if (header.cells[place] !== undefined) return place;
  const all = columnsText(header, placesOf(header, Boolean));
  throw badLine(header.line, `there is no column ${quoted(nameColumn)}; choose ${all}`);
}

/** Each column's role, where the organizer has said which holds the name. */
function rolesAround(header: Row, chosen: number): (Role | undefined)[] {
  const roles = header.cells.map((heading) => roleOf(heading) ?? likelyRoleOf(heading));
  const mayBePart = roles[chosen] === 'name';
  return roles.map((role, place) => {
    if (place === chosen) return mayBePart ? 'name' : 'fullName';
    return (mayBePart ? isWholeName(role) : isAnyName(role)) ? undefined : role;
  });
}

/** Each column's role, by the headings alone. */
function rolesByHeading(header: Row): (Role | undefined)[] {
  const usual = header.cells.map(roleOf);
  const hasName = usual.some(isAnyName);
  const roles = header.cells.map((heading, place) => {
    const likely = likelyRoleOf(heading);
    const isSpare = usual.includes(likely) || (usual.some(isWholeName) && isWholeName(likely));
    const hasBothParts = usual.includes('firstName') && usual.includes('lastName');
    return usual[place] ?? (isSpare || hasBothParts ? undefined : likely);
  });
  const rivals = header.cells.flatMap((heading, place) => {
    const isUnexplained = !hasName && !roles[place] && MENTIONS_NAME.test(heading);
    return isWholeName(roles[place]) || isUnexplained ? [place] : [];
  });
  if (rivals.length > 1 && roles.some(isWholeName)) throw whichName(header, rivals);
  return roles;
}

/** Which columns are read, and as what. `nameColumn` is a heading, or a number from 1. */
export function columnsOf(header: Row, nameColumn?: string): Columns {
  const roles =
    nameColumn === undefined
      ? rolesByHeading(header)
      : rolesAround(header, chosenPlace(header, nameColumn));
  const columns: Columns = new Map();
  for (const [place, role] of roles.entries()) {
    if (!role) continue;
    const earlier = columns.get(role);
    if (earlier !== undefined) {
      const both = [earlier, place].map((each) => quoted(header.cells[each] ?? ''));
      throw badLine(header.line, `${listed(both)} head the same thing; rename one`);
    }
    columns.set(role, place);
  }
  if (columns.has('fullName') && !(columns.has('firstName') && columns.has('lastName'))) {
    columns.delete('firstName');
    columns.delete('lastName');
  }
  return columns;
}
