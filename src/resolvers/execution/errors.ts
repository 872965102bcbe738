import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { reportError } from '../../http/report-error.js';
import { ApiError, codeOf } from '../../support/errors.js';
import type { Context } from './context.js';
import { InvalidDocument } from './documents.js';

const LONGEST_MESSAGE = 500;

/** What graphql-js itself objects to before any resolver runs is the caller's mistake. */
function causeOf(error: unknown): unknown {
  const { path, locations, originalError, message = '' } = error as Partial<GraphQLError>;
  const beforeRunning =
    path === undefined && (error instanceof GraphQLError || locations !== undefined);
  if (beforeRunning || /^(?:Argument|Variable) "/.test(message)) {
    return new ApiError('BAD_INPUT', message.slice(0, LONGEST_MESSAGE).toWellFormed());
  }
  return originalError ?? error;
}

export function formatError(error: unknown, { services, caller }: Context): GraphQLFormattedError {
  const { code, message, retryAfter } = reportError(causeOf(error), services, caller.log);
  const { locations, path } = error as Partial<GraphQLError>;
  return { message, locations, path, extensions: { code, retryAfter } };
}

/** The errors of a request that never ran. */
export function formatFailure(error: unknown, context: Context): GraphQLFormattedError[] {
  const several = error instanceof InvalidDocument || codeOf(error) === 'MER_ERR_GQL_VALIDATION';
  const errors = several ? (error as InvalidDocument).errors : [error];
  return errors.map((each) => formatError(each, context));
}
