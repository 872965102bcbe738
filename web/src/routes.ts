import { lazy, type ComponentType } from 'react';
import { MatchPage } from './match/match-page.js';
import { AccountPage } from './pages/account.js';
import { CataloguePage } from './pages/catalogue.js';
import { GamePage } from './pages/game.js';
import { LobbyPage } from './pages/lobby.js';

interface PageRoute {
  /** A page reads its parameters with wouter's `useParams`. */
  path: string;
  page: ComponentType;
  /** Its name in the menu, if it is there. */
  menu?: string;
}

export const ROUTES: PageRoute[] = [
  { path: '/', page: CataloguePage, menu: 'Games' },
  { path: '/games/:id', page: GamePage },
  { path: '/lobby', page: LobbyPage, menu: 'Lobby' },
  { path: '/matches/:id', page: MatchPage },
  { path: '/account', page: AccountPage },
  { path: '/reference', page: lazy(() => import('./pages/reference.js')), menu: 'API' },
];
