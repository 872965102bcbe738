import { exposeMarriages, letWenchMarry } from '../actions/marriage.js';
import { overlooks } from '../components/board.js';
import { character, step, type State, type Table } from '../state.js';
import { judgeGoals } from './goals.js';
import { isAliveAndAwake, isAwake, together } from './stage.js';

/** Whoever sees the bear's victim again stops mourning. */
function findSurvivors(state: State): void {
  for (const who of state.cast) {
    if (who.mournedBy.length === 0) continue;
    who.mournedBy = who.mournedBy.filter((id) => {
      const mourner = character(state, id);
      return !isAwake(mourner) || !overlooks(mourner.square, who.square);
    });
  }
}

function reuniteTwins(table: Table): void {
  const { state } = table;
  const [brother, sister] = [character(state, 'brother'), character(state, 'sister')];
  if (state.twinsMet || !together(brother, sister)) return;
  if (![brother, sister].every((twin) => isAliveAndAwake(twin) && !twin.wearing)) return;
  state.twinsMet = true;
  table.tell({ type: 'twinsMet' });
  judgeGoals(table, { type: 'meeting' });
}

/** All that follows by itself from who now stands where, dressed as what. */
export const notice = step('notice', (table) => {
  findSurvivors(table.state);
  exposeMarriages(table);
  reuniteTwins(table);
  judgeGoals(table, { type: 'lull' });
  letWenchMarry(table);
});
