export const UPDATES = `subscription ($id: ID!, $seat: Int, $after: Int) {
  matchUpdates(matchId: $id, seat: $seat, afterSeq: $after) {
    entries { seq at kind seat move events text hash }
    view { seq status toMove state legalMoves { move } }
  }
}`;

export const MOVE = `mutation ($input: MoveInput!) {
  makeMove(input: $input) { seq view { seq status toMove } }
}`;

/** The entries that a subscription or an event stream has gathered. */
export function entriesOf(...streams) {
  return streams.flatMap(({ values }) => values.flatMap(({ entries }) => entries));
}

/** The code of a GraphQL answer's first error, or of a REST problem. */
export function codeOf(answer) {
  return answer.errors?.[0].extensions.code ?? answer.body?.code;
}

export async function logOf(api, matchId, seat) {
  const query = seat === undefined ? '' : `?seat=${seat}`;
  return (await api.get(`/v1/matches/${matchId}/log${query}`)).items;
}
