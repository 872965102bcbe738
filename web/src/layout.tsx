import { shownName } from 'meeplehall/names';
import { Component, useEffect, type ReactNode } from 'react';
import { Link, Route, Switch, useLocation } from 'wouter';
import { ROUTES } from './routes.js';
import { Page } from './shared/page.js';
import { usePlayer } from './shared/session.js';
import { Problem } from './shared/use-load.js';

/** Keeps a fault in one page from blanking the whole window. */
class Fence extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown) {
    return { error };
  }

  override render() {
    if (this.state.error === undefined) return this.props.children;
    return (
      <Page title="This page failed">
        <Problem error={this.state.error} retry={() => location.reload()} />
      </Page>
    );
  }
}

export function Layout() {
  const [here] = useLocation();
  const player = usePlayer();
  useEffect(() => {
    scrollTo(0, 0);
  }, [here]);
  return (
    <>
      <a className="skip" href="#main">
        Skip to the page
      </a>
      <header className="masthead">
        <Link href="/" className="brand">
          <img src="/favicon.svg" alt="" /> Meeplehall
        </Link>
        <nav aria-label="Site">
          {ROUTES.filter(({ menu }) => menu).map(({ path, menu }) => (
            <Link key={path} href={path} aria-current={path === here ? 'page' : undefined}>
              {menu}
            </Link>
          ))}
          <a href="/reference">API</a>
        </nav>
        <Link href="/account" className="account">
          {player ? <bdi>{shownName(player.name)}</bdi> : 'Account'}
        </Link>
      </header>
      <main id="main" tabIndex={-1}>
        <Fence key={here}>
          <Switch>
            {ROUTES.map(({ path, page: Shown }) => (
              <Route key={path} path={path}>
                <Shown />
              </Route>
            ))}
            <Route>
              <Page title="There is no such page">
                <Link href="/">See the games</Link>
              </Page>
            </Route>
          </Switch>
        </Fence>
      </main>
    </>
  );
}
