import { isolated, shownName } from 'meeplehall/names';
import { useEffect, type ReactNode } from 'react';
import { Loaded, type Loading } from './use-load.js';

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title === 'Meeplehall' ? title : `${isolated(title)} · Meeplehall`;
  }, [title]);
}

interface PageProps {
  title: string;
  /** Goes beside the heading. */
  actions?: ReactNode;
  children: ReactNode;
}

/** The frame of an ordinary page: its heading, the window's title, and margins. */
export function Page({ title, actions, children }: PageProps) {
  const heading = shownName(title);
  useTitle(heading);
  return (
    <div className="page">
      <div className="page-head">
        <h1>{heading}</h1>
        {actions}
      </div>
      {children}
    </div>
  );
}

interface LoadedPageProps<Data> {
  title: string;
  from: Loading<Data>;
  children: (data: Data) => ReactNode;
}

/** A page about one thing that must first be loaded. */
export function LoadedPage<Data>({ title, from, children }: LoadedPageProps<Data>) {
  return (
    <Page title={title}>
      <Loaded from={from}>{children}</Loaded>
    </Page>
  );
}
