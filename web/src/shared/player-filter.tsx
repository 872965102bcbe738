import { shownName } from 'meeplehall/names';
import { Filter, useQuery, type Choices } from './address.js';
import { api, usePlayer } from './session.js';
import { useLoad } from './use-load.js';

/** Offers the visitor, and whoever the address names. */
export function PlayerFilter(props: { name: string; label: string; clears?: string[] }) {
  const id = useQuery().query[props.name];
  const me = usePlayer();
  const { data: named } = useLoad(
    async (signal) => (id ? api.call('player', { id }, { signal }) : undefined),
    [id],
  );
  const choices: Choices = me ? [[me.id, 'You']] : [];
  if (named && named.id !== me?.id) choices.push([named.id, shownName(named.name)]);
  if (!id && choices.length === 0) return null;
  return <Filter {...props} unset="Anybody" choices={choices} />;
}
