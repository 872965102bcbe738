import { tallyRoles } from '../../../support/alls-well-bots.js';
import t from '../../../support/tap.js';

const MATCHES = 30;

t.setTimeout(600_000);
t.test(
  'bots that follow their plans end most matches by a goal, and every role wins some',
  async (t) => {
    const { byGoal, roles } = tallyRoles('greedy', 2, MATCHES);
    t.ok(byGoal >= 0.8 * MATCHES, `${byGoal} of ${MATCHES} end by a goal`);
    for (const [role, { comic, tragic }] of Object.entries(roles)) t.ok(comic + tragic > 0, role);
  },
);
