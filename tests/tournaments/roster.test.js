import iconv from 'iconv-lite';
import t from 'tap';
import { readRoster } from '#src/tournaments/roster.js';

const ID = '01937b2e-5c00-7a3e-9d41-0f6c2b8e7a15';
const CLEAN = `name,seeding,player id,bot\nZoë O’Šea,1,,\n"Ash, Jr.",2,${ID},\n=1+1,,,greedy\n`;
const ROSTER = [
  { name: 'Zoë O’Šea', seeding: 1, player: undefined, bot: undefined },
  { name: 'Ash, Jr.', seeding: 2, player: ID, bot: undefined },
  { name: '=1+1', seeding: undefined, player: undefined, bot: 'greedy' },
];

const read = (file) => readRoster(Buffer.from(file));
const namesIn = (file) => read(file).nominees.map(({ name }) => name);
const partedBy = (mark) => CLEAN.replaceAll('"', '').replaceAll(/,(?! )/g, mark);

t.test('each way of saving a sheet gives the same roster', async (t) => {
  const saved = {
    clean: CLEAN,
    'a BOM': `\uFEFF${CLEAN}`,
    'UTF-16 with tabs': iconv.encode(partedBy('\t'), 'utf-16le', { addBOM: true }),
    'UTF-16, big-endian': iconv.encode(CLEAN, 'utf-16be', { addBOM: true }),
    'UTF-16 without a BOM': iconv.encode(CLEAN, 'utf-16le'),
    'Windows-1252 with semicolons': iconv.encode(partedBy(';'), 'windows-1252'),
    'CRLF endings': CLEAN.replaceAll('\n', '\r\n'),
    'CR endings': CLEAN.replaceAll('\n', '\r'),
    'other headings': CLEAN.replace(/.*/, 'FULL NAME,Seed,Player_ID,Bot'),
    'a title': `Spring "Open; 2027,,,\nName,,,\n\n${CLEAN}`,
    'a line naming the separator': `sep=;\n${partedBy(';')}`,
    'blank rows': CLEAN.replaceAll('\n', '\n,,,\n\n  \n'),
    'stray spaces': CLEAN.replaceAll(/,(?! )/g, ' , ').replace('Zoë ', '\u00A0Zoë  '),
    'accents apart': CLEAN.normalize('NFD'),
    'empty columns': CLEAN.replaceAll(/^(?=.)/gm, ',').replaceAll('\n', ',,\n'),
    'numbers with exponents': CLEAN.replace(',2,', ',2.00E+00,'),
    'numbers with decimals': CLEAN.replace(',1,', ',1.0,'),
  };
  for (const [how, file] of Object.entries(saved)) {
    t.same(
      read(file).nominees.map(({ name, seeding, player, bot }) => ({ name, seeding, player, bot })),
      ROSTER,
      how,
    );
  }
});

t.test('names come in one column or two, and other columns are reported', async (t) => {
  t.same(namesIn('Name\nAsh, Jr.\nBirch; Sr.'), ['Ash, Jr.', 'Birch; Sr.']);
  const file = 'Surname;Club;First name\nAsh;North;Ada';
  t.same(namesIn(file), ['Ada Ash']);
  t.same(read(file).ignoredColumns, ['Club']);
});

t.test('a file that cannot be read names the line and the cause', async (t) => {
  const mixed = Buffer.concat([Buffer.from('name\nZoë\n'), iconv.encode('Chloé', 'latin1')]);
  const refused = [
    ['', /^Line 1: .*headed "name"/],
    ['Ash\nBirch', /^Line 1: .*headed "name"/],
    ['Title\nname\n\n', /^Line 2: no entrant/],
    ['name,Player\nAsh,Birch', /^Line 1: "name" and "Player" head the same/],
    ['Title\n\nname,seed\n"Two\nlines",1\nAsh,first', /^Line 6: the seeding "first"/],
    ['name,seed\nAsh,1.000', /^Line 2: the seeding "1.000"/],
    ['name,club\nAsh,North\nBirch, Jr.,South', /^Line 3: "South" is beyond the last column/],
    ['name\nAsh\n"Birch\nCedar', /^Line 3: a quotation mark/],
    ['name,bot\nAsh,clever', /^Line 2: "clever" is no bot/],
    ['name,player id\nAsh,42', /^Line 2: "42" is no player id/],
    [`name\n${'a'.repeat(65)}`, /^Line 2: .* over 64 characters/],
    ['name\nAsh Birch\0Cedar', /^Line 2: .* unreadable/],
    ['name,seed\nAsh,1\nTotal,1', /^Line 3: "Total" does not look like a name/],
    ['name\n-----\nAsh', /^Line 2: "-----" does not look like a name/],
    [`name${'\n'.repeat(10_000)}Ash`, /^Line 10001: a file may have 10000 lines/],
    [mixed, /^Line 3: it is not in UTF-8/],
    ['PK\u0003\u0004', /workbook/],
  ];
  for (const [file, message] of refused) t.throws(() => read(file), { code: 'BAD_INPUT', message });
});
