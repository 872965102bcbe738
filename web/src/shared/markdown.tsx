import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { createElement, Fragment, useMemo, type ReactNode } from 'react';

function tableOf({ header, rows }: Tokens.Table): ReactNode {
  const row = (cells: Tokens.TableCell[], tag: string) =>
    createElement('tr', null, ...cells.map((cell) => createElement(tag, null, nodes(cell.tokens))));
  return (
    <div className="scroll">
      <table>
        <thead>{row(header, 'th')}</thead>
        {createElement('tbody', null, ...rows.map((cells) => row(cells, 'td')))}
      </table>
    </div>
  );
}

const WRAPPERS: Record<string, string> = {
  paragraph: 'p',
  blockquote: 'blockquote',
  list_item: 'li',
  strong: 'strong',
  em: 'em',
  del: 'del',
};

function node(token: MarkedToken): ReactNode {
  switch (token.type) {
    case 'heading':
      return createElement(`h${token.depth}`, null, nodes(token.tokens));
    case 'list':
      if (!token.ordered) return <ul>{nodes(token.items)}</ul>;
      return <ol start={Number(token.start)}>{nodes(token.items)}</ol>;
    case 'table':
      return tableOf(token);
    case 'code':
      return <pre>{token.text}</pre>;
    case 'codespan':
      return <code>{token.text}</code>;
    case 'link':
      if (!/^https?:/.test(token.href)) return nodes(token.tokens);
      return <a href={token.href}>{nodes(token.tokens)}</a>;
    case 'hr':
    case 'br':
      return createElement(token.type);
    default:
      if ('tokens' in token && token.tokens) {
        return createElement(WRAPPERS[token.type] ?? Fragment, null, nodes(token.tokens));
      }
      return 'text' in token ? token.text : null;
  }
}

function nodes(tokens: Token[]): ReactNode {
  return createElement(Fragment, null, ...tokens.map((token) => node(token as MarkedToken)));
}

/** Markdown as elements. No HTML is ever parsed, so any in the text shows as text. */
export function Markdown({ children }: { children: string }) {
  return useMemo(() => nodes(Lexer.lex(children)), [children]);
}
