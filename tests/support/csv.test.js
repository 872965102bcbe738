import { csvFile, csvRows } from '#src/support/csv.js';
import t from './tap.js';

t.test('a file starts with a byte order mark, and its lines end as RFC 4180 says', async (t) => {
  const row = ['Zoë "Z", Jr', -1.5, true, null, new Date(0)];
  t.equal(
    csvFile(['a'], [row]),
    '\uFEFFa\r\n"Zoë ""Z"", Jr",-1.5,true,,1970-01-01T00:00:00.000Z\r\n',
  );
});

t.test('text that a spreadsheet would run stays text', async (t) => {
  for (const text of ['=1+1', '+1', '-1', '@SUM(A1)', ' =1', '＝1']) {
    t.equal(csvRows([[text]]), `'${text}\r\n`);
  }
  t.equal(csvRows([['a;=1']]), `"a;'=1"\r\n`, 'where semicolons split cells too');
  t.equal(csvRows([['Anne-Marie']]), 'Anne-Marie\r\n');
});
